/**
 * Ten bytecode kernels on our JVM and under `java -Xint`, in one run. Each runs three times between a BEGIN and an END
 * line, and the quickest counts. The checksums must agree. Needs `java` on the path.
 */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FIXTURES, readClasses, runJava } from "../support/java.ts";

const TARGET_MEAN = 0.2;
const TARGET_WORST = 1;

/** Times the kernels by the lines that they print. */
function stopwatch() {
  const results = new Map();
  let began = 0;
  const hear = (line) => {
    const [word, name, checksum] = line.split(" ");
    if (word === "BEGIN") began = performance.now();
    else if (word !== "END") throw new Error(line);
    else results.set(name, { checksum, times: [...(results.get(name)?.times ?? []), performance.now() - began] });
  };
  return { results, hear };
}

const theirs = stopwatch();
const java = spawn("java", ["-Xint", "-cp", join(FIXTURES, "classes"), "bench.Kernels"]);
java.on("error", () => {
  console.error("This benchmark needs `java` on the path.");
  process.exit(2);
});
for await (const line of createInterface({ input: java.stdout })) theirs.hear(line);

const ours = stopwatch();
runJava("bench/Kernels", readClasses(), { onLog: ({ text }) => ours.hear(text) });

console.log("| Kernel | Checksum | Ours, first ms | Ours, best ms | -Xint, best ms | Ratio |");
console.log("| --- | --- | ---: | ---: | ---: | ---: |");
const ratios = [...theirs.results].map(([name, reference]) => {
  const { checksum, times } = ours.results.get(name);
  if (checksum !== reference.checksum) throw new Error(`${name} gave ${checksum}, and not ${reference.checksum}.`);
  const [best, theirBest] = [Math.min(...times), Math.min(...reference.times)];
  const cells = [times[0], best, theirBest].map((ms) => ms.toFixed(1));
  console.log(`| ${name} | matches | ${cells.join(" | ")} | ${(best / theirBest).toFixed(3)} |`);
  return best / theirBest;
});
const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
const mean = geometricMean(ratios);
const cold = geometricMean([...theirs.results].map(([name, { times }]) => ours.results.get(name).times[0] / times[0]));
const worst = Math.max(...ratios);
console.log(`\nGeometric mean: ${mean.toFixed(3)} of -Xint's time (the target is ${TARGET_MEAN})`);
console.log(`First runs alone, compiling included: ${cold.toFixed(3)}`);
console.log(`Worst kernel: ${worst.toFixed(3)} (the target is ${TARGET_WORST})`);
if (mean > TARGET_MEAN || worst > TARGET_WORST) process.exitCode = 1;
