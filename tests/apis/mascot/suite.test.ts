/** Mascot Capsule from a .jar, whole and cut by save states. */
import { expect, test } from "vitest";
import { unsigned } from "../../../runtime/formats/bytes.ts";
import { Run } from "../../state/support.ts";
import { suiteOf } from "../../support/suites.ts";
import { actionFile, bmpFile, figureFile, track } from "./support.ts";

const SUITE = suiteOf(["Puppet"], {
  files: {
    "puppet.mbac": unsigned(figureFile(32)),
    "puppet.mtra": unsigned(actionFile([[4, track([0, 0, 0, 4096]), track([0, 0], [9, 1024])], [1]], [[0, 2]])),
    "puppet.bmp": unsigned(bmpFile(["01", "10"], [0xff0000, 0x00ff00])),
  },
});

test("a MIDlet draws a textured figure", () => {
  const { picture, trace } = new Run(SUITE).play("wait:45");
  expect(trace.join("\n")).not.toMatch(/error|missing/i);
  expect([picture.pixel(45, 25), picture.pixel(55, 25)]).toEqual([0xffff0000 | 0, 0xff00ff00 | 0]);
});

test("a state may come between rendering and flushing", () => {
  const whole = new Run(SUITE).play("wait:400");
  expect(new Set(whole.trace.map((line) => line.split(" ")[1])).size).toBeGreaterThan(5);
  expect(new Run(SUITE).play("wait:400", [15, 45, 70, 133, 210, 301]).trace).toEqual(whole.trace);
});
