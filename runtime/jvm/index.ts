/** The whole JVM, for Node. A browser loads `parts/core.ts`, and of the other parts only those that a suite needs. */
import "./parts/forms.ts";
import "./parts/network.ts";
import "./parts/nokia.ts";
import "./parts/verifier.ts";

export { checkSuite } from "./main-class.ts";
export { boot, createMidlet } from "./parts/core.ts";
