/** The part for suites that name Nokia's DirectGraphics, DeviceControl or Sound. */
import { NOKIA } from "../bindings/nokia.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(NOKIA);
