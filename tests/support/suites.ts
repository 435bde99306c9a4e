/** Small .jar files, put together from the MIDlets in fixtures/java/src/suites. */
import { join } from "node:path";
import { zipOf } from "../formats/support.ts";
import { FIXTURES, readClasses } from "./java.ts";

/** The class files of these MIDlets, by their paths in a JAR. */
export function classesOf(...midlets) {
  const all = Object.entries(readClasses(join(FIXTURES, "classes/suites")));
  const own = all.filter(([path]) => midlets.some((name) => path.startsWith(name)));
  return Object.fromEntries(own.map(([path, bytes]) => [`suites/${path}`, bytes]));
}

/** A JAR of these MIDlets, with `files` added or replaced. */
export function suiteOf(midlets, { files = {} } = {}) {
  const lines = midlets.map((name, index) => `MIDlet-${index + 1}: ${name}, , suites.${name}\n`);
  const manifest = `MIDlet-Name: ${midlets[0]}\n${lines.join("")}`;
  return zipOf({ "META-INF/MANIFEST.MF": manifest, ...classesOf(...midlets), ...files });
}
