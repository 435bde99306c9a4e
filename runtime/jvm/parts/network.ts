/** The part for suites that name javax.microedition.io. */
// Importing all of the core keeps it in one script, where the build would otherwise split off what this part uses.
import "./core.ts";
import { CONNECTIONS } from "../bindings/connections.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(CONNECTIONS);
