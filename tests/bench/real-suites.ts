/** What the benchmarks over a folder of real suites share: finding them, keys to play them with, and measuring. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { openSuite } from "../../runtime/formats/suite.ts";
import { setupForSuite } from "../../runtime/handsets/for-suite.ts";

/** Gets past most title screens and menus, and then moves and fires. It takes ten seconds. */
export const KEYS = `wait:2000 ${"fire wait:400 ".repeat(3)} 5 wait:400 soft1 wait:400 fire wait:400 5 wait:400
  hold:right wait:900 release:right fire hold:left wait:900 release:left 5 up 2 6 wait:2100`;

/** Each .jar under the folder in the first argument, on the handset that the page would choose. */
export function* realSuites(every = 1) {
  const folder = process.argv[2];
  if (!folder) return console.log("Skipped: name a folder of .jar files.");
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".jar"));
  for (const path of paths.sort().filter((_, i) => i % every === 0)) {
    const file = new Uint8Array(readFileSync(join(folder, path)));
    try {
      const suite = openSuite(file, { fileName: basename(path) });
      yield { name: basename(path), file, suite, setup: setupForSuite(suite, { handset: "auto" }) };
    } catch (error) {
      console.log(`${path}: ${error.message}`);
    }
  }
}

/** The milliseconds of this process's CPU that `action` takes. */
export function cpuMs(action) {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
