/** Ten bytecode kernels against `java -Xint`. */
import { compareKernels } from "./against-hotspot.ts";

const TARGET_MEAN = 0.08;
const TARGET_WORST = 0.15;

const results = await compareKernels("bench.Kernels");
const ratios = results.map(({ ratio }) => ratio);
const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
const mean = geometricMean(ratios);
const cold = geometricMean(results.map(({ firstRatio }) => firstRatio));
const worst = Math.max(...ratios);
console.log(`\nGeometric mean: ${mean.toFixed(3)} of -Xint's time (the target is ${TARGET_MEAN})`);
console.log(`First runs alone, compiling included: ${cold.toFixed(3)}`);
console.log(`Worst kernel: ${worst.toFixed(3)} (the target is ${TARGET_WORST})`);
if (mean > TARGET_MEAN || worst > TARGET_WORST) process.exitCode = 1;
