/** The part for suites that name javax.microedition.io. */
import { CONNECTIONS } from "../bindings/connections.ts";
import { optionalPackages } from "../bindings/registry.ts";

optionalPackages.push(CONNECTIONS);
