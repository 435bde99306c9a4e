/** The part for suites that name List, Form or TextBox. */
import { FORMS } from "../bindings/forms.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(FORMS);
