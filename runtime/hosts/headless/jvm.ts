/** The whole JVM, with every API. A browser loads only the parts that a suite needs. */
import { JAR_PARTS } from "./parts.ts";

export { boot, createMidlet } from "../../jvm/boot.ts";
export { checkSuite } from "../../jvm/main-class.ts";
export { findMissing, hasClass, hasMember } from "../../jvm/missing-api.ts";
export { summariseApis } from "../../jvm/summary.ts";

for (const [name, load] of Object.entries(JAR_PARTS)) if (name.startsWith("jvm")) await load();
