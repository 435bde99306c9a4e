/** M3G from Java: the MIDlet in tests/fixtures/m3g, whole and cut by save states. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { zipOf } from "../../formats/support.ts";
import { Run } from "../../state/support.ts";
import { readClasses } from "../../support/java.ts";
import { EVERYTHING, fileOf } from "./files.ts";

const JAR = zipOf({
  "META-INF/MANIFEST.MF": "MIDlet-1: Spinner, , Spinner\n",
  "world.m3g": fileOf(EVERYTHING, { packs: true }),
  ...readClasses(fileURLToPath(new URL("../../fixtures/m3g/classes", import.meta.url))),
});
const lines = ({ trace }) => trace.flatMap((entry) => /^\S+ (?:out|error) (.*)/.exec(entry)?.slice(1) ?? []);

test("Java's strings, arrays and subclasses cross into M3G and back", () => {
  expect(lines(new Run(JAR).play("wait:300"))).toEqual([
    "1.1 units 2 true",
    "parameter 9",
    "references 8 true",
    "a wrong array is refused",
    "duplicate javax.microedition.m3g.Group 5",
    "picked true 0.5",
    "drawing takes time true",
  ]);
});

test("images count against the heap", () => {
  expect(lines(new Run(JAR).play("wait:100 1 wait:3000")).at(-1)).toBe("out of memory");
});

test("a run that is cut by save states, with a target bound, shows the same frames", () => {
  const whole = new Run(JAR).play("wait:600");
  expect(new Set(whole.trace.map((entry) => entry.split(" ")[1])).size).toBeGreaterThan(8);
  expect(new Run(JAR).play("wait:600", [70, 135, 290, 433]).trace).toEqual(whole.trace);
});

test("a replay of the first release finds no 3D", () => {
  expect(lines(new Run(JAR, { revision: 1 }).play("wait:100"))).toEqual(["no 3D"]);
});

test("the frozen state goes on with the frames of an unbroken run", () => {
  const frozen = (name) => new Uint8Array(readFileSync(new URL(`../../fixtures/m3g/${name}`, import.meta.url)));
  const frames = ({ trace }) => trace.map((entry) => entry.split(" ")[1]);
  const resumed = frames(new Run(frozen("spinner-1.jar")).load(frozen("spinner-1.state")).play("wait:200"));
  expect(resumed.length).toBeGreaterThan(3);
  expect(frames(new Run(frozen("spinner-1.jar")).play("wait:500")).join()).toContain(resumed.join());
});
