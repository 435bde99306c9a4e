/** The MIDlets in tests/fixtures/card, each as a .jar. */
import { fileURLToPath } from "node:url";
import { zipOf } from "../../formats/support.ts";
import { readClasses } from "../../support/java.ts";

export const FIXTURES = fileURLToPath(new URL("../../fixtures/card/", import.meta.url));

export function jarOf(name) {
  const path = `card/${name}.class`;
  const manifest = `MIDlet-Name: ${name}\nMIDlet-Vendor: Tests\nMIDlet-Version: 1.0\nMIDlet-1: ${name}, , card.${name}\n`;
  return zipOf({ "META-INF/MANIFEST.MF": manifest, [path]: readClasses(`${FIXTURES}classes`)[path] });
}

/** What a `Run` printed, and any errors. */
export const printed = ({ trace }) =>
  trace.flatMap((entry) => /^\S+ (?:out|error|missing) (.*)/.exec(entry)?.[1] ?? []);
