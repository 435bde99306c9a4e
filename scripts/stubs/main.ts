/** `npm run stubs -- FILE` writes the JAR for `ecj -source 1.3 -target 1.1 -bootclasspath FILE`. */
import { writeFileSync } from "node:fs";
import { stubJar } from "./jar.ts";

writeFileSync(process.argv[2] ?? "stubs.jar", stubJar());
