/** The part for suites that name Nokia's DirectGraphics, DeviceControl or Sound. */
// Importing all of the core keeps it in one script, where the build would otherwise split off what this part uses.
import "./core.ts";
import { NOKIA } from "../bindings/nokia.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(NOKIA);
