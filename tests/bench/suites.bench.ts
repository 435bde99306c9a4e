/**
 * `npm run bench -- suites FOLDER [OTHER]`: how many of the phone's seconds a CPU second plays, over the real suites that
 * animate, with and without a JIT, and the time from opening a file to its first frame. OTHER is another checkout, built,
 * whose figures are taken in the same run. Both sides run their built library on the default phone.
 */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { KEYS, median } from "./real-suites.ts";

const LEAST_FPS = 10;
const [folder, other] = process.argv.slice(2);
const CHILD = fileURLToPath(new URL("suites/child.mjs", import.meta.url));
const sides = { ours: fileURLToPath(new URL("../..", import.meta.url)), ...(other && { other: resolve(other) }) };

/** A process for each run, so that no suite warms the engine for the next. */
function measure(root, path, seconds, flags = []) {
  const args = [...flags, CHILD, pathToFileURL(join(root, "lib/testing.js")), path, KEYS, seconds];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] }));
}

const rows = [];
const paths = folder ? readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".jar")) : [];
if (!folder) console.log("Skipped: name a folder of .jar files.");
for (const path of paths.sort().map((name) => join(folder, name))) {
  const row = { name: basename(path) };
  for (const [side, root] of Object.entries(sides)) {
    const { fps, speed, firstFrameMs } = measure(root, path, 60);
    if (fps < LEAST_FPS) break;
    Object.assign(row, { [side]: speed, [`${side}, no JIT`]: measure(root, path, 6, ["--jitless"]).speed });
    row[`${side}, first frame ms`] = firstFrameMs;
  }
  if (Object.keys(sides).every((side) => side in row)) rows.push(row);
}

const columns = Object.keys(rows[0] ?? {}).slice(1);
const summary = (name, pick) => ({
  name,
  ...Object.fromEntries(
    columns.map((key) => [
      key,
      pick(
        rows.map((row) => row[key]),
        key,
      ),
    ]),
  ),
});
const worst = (values, key) => (key.endsWith("ms") ? Math.max : Math.min)(...values);
if (rows.length > 0) console.table([...rows, summary("median", median), summary("worst", worst)]);
