/** The makers' APIs from Java: the MIDlets in tests/fixtures/makers, whole and cut by save states. */
import { describe, expect, test } from "vitest";
import { requireHandset, setupOn } from "../../runtime/handsets/setup.ts";
import { ORGAN_SCORE } from "../formats/sound/smaf-files.ts";
import { zipOf } from "../formats/support.ts";
import { Run } from "../state/support.ts";
import { classesOf, heard } from "./makers.ts";

const KEYS = "wait:200 left star 2 wait:1000";
const RED = 0xffff0000 | 0;

function play(name, handset, cuts = []) {
  const manifest = `MIDlet-1: Test, , makers.${name}\n`;
  const jar = zipOf({ "META-INF/MANIFEST.MF": manifest, sound: ORGAN_SCORE, ...classesOf(name) });
  return new Run(jar, setupOn(requireHandset(handset))).play(KEYS, cuts);
}
const lines = ({ trace }) => trace.flatMap((entry) => /^\S+ (?:out|error|missing) (.*)/.exec(entry)?.slice(1) ?? []);

describe.each([
  ["Samsung", "samsung-e700", ["resumed"], ["play 500ms x255 @100", "stop", "play 200ms x255 @100"], -1],
  [
    "Siemens",
    "siemens-c65",
    [
      "MIDP's player false",
      "endOfMedia 500000",
      `keys ${(1 << 2) | (1 << 11) | (1 << 1)}, bytes 3`,
      "frames 3",
      "com.siemens.mp.NotAllowedException: This phone has no network",
      "received 7",
    ],
    ["play 500ms x1 @40", "play 1000ms x1 @100"],
    RED,
  ],
  [
    "Motorola",
    "motorola-e398",
    [
      `keys ${4 | 128 | 1}`,
      "Keypad 6 true 16777215",
      "com.motorola.game.FileFormatNotSupportedException: java.io.IOException: The game has no file /absent",
    ],
    ["play 500ms x-1 @100", "play 500ms x1 @40"],
    RED,
  ],
  ["Lg", "lg-g1600", ["track 0 -1", "typed *a, state 2"], ["play 500ms x1 @79"], RED],
])("%s", (name, handset, output, sounds, corner) => {
  test("answers, sounds and draws as its manual says", () => {
    const run = play(name, handset);
    expect([lines(run), heard(run), run.picture.pixel(0, 0)]).toEqual([output, sounds, corner]);
  });

  test("goes on in the same way after a save state", () => {
    expect(play(name, handset, [50, 230, 450, 650, 720, 760, 900]).trace).toEqual(play(name, handset).trace);
  });

  test("does not exist on a Nokia", () => {
    expect(play(name, "nokia-6630").trace.join()).toMatch(/NoClassDefFoundError/);
  });
});
