/** Kernels that spend their time in `java.*`, against `java -Xint`. None may be slower. */
import { compareKernels } from "./against-hotspot.ts";

const slower = (await compareKernels("bench.Library")).filter(({ ratio }) => ratio > 1);
console.log(`\nSlower than -Xint: ${slower.map(({ name }) => name).join(", ") || "none"}`);
if (slower.length > 0) process.exitCode = 1;
