/** The part for suites that name List, Form or TextBox. */
// Importing all of the core keeps it in one script, where the build would otherwise split off what this part uses.
import "./core.ts";
import { FORMS } from "../bindings/forms.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(FORMS);
