/** Runs the benchmarks: all of them, or the one that the first argument names, which gets the other arguments. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.ts";
const names = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [wanted, ...rest] = process.argv.slice(2);

if (wanted !== undefined && !names.includes(wanted)) {
  console.error(`There is no benchmark "${wanted}". Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

// A process each, so that one benchmark's heap and compiled code cannot slow the next.
for (const name of wanted ? [wanted] : names) {
  console.log(`\n# ${name}\n`);
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, file, ...rest], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
