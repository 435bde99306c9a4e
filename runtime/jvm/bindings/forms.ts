/** Describes lists, forms and their items. */
import type { Packages } from "./spec.ts";

export const FORMS: Packages = {};
