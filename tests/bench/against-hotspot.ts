/**
 * Runs a class of kernels on our JVM and under `java -Xint`, in one run. Each kernel runs three times between a BEGIN
 * and an END line, and the quickest counts. The checksums must agree. Needs `java` on the path.
 */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FIXTURES, readClasses, runJava } from "../support/java.ts";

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

/** Prints a table, and gives each kernel's time as a share of HotSpot's. */
export async function compareKernels(className) {
  const theirs = stopwatch();
  const java = spawn("java", ["-Xint", "-cp", join(FIXTURES, "classes"), className]);
  java.on("error", () => {
    console.error("This benchmark needs `java` on the path.");
    process.exit(2);
  });
  for await (const line of createInterface({ input: java.stdout })) theirs.hear(line);

  const ours = stopwatch();
  runJava(className.replaceAll(".", "/"), readClasses(), { onLog: ({ text }) => ours.hear(text) });

  console.log("| Kernel | Checksum | Ours, first ms | Ours, best ms | -Xint, best ms | Ratio |");
  console.log("| --- | --- | ---: | ---: | ---: | ---: |");
  return [...theirs.results].map(([name, reference]) => {
    const { checksum, times } = ours.results.get(name);
    if (checksum !== reference.checksum) throw new Error(`${name} gave ${checksum}, and not ${reference.checksum}.`);
    const [best, theirBest] = [Math.min(...times), Math.min(...reference.times)];
    const cells = [times[0], best, theirBest].map((ms) => ms.toFixed(1));
    console.log(`| ${name} | matches | ${cells.join(" | ")} | ${(best / theirBest).toFixed(3)} |`);
    return { name, ratio: best / theirBest, firstRatio: times[0] / reference.times[0] };
  });
}
