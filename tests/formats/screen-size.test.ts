import { expect, test } from "vitest";
import { encodePng } from "../../runtime/formats/image/png-writer.ts";
import { guessScreen } from "../../runtime/formats/screen-size.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { jarOf, MANIFEST } from "./support.ts";

const SIPUSH = 0x11;

function guess({ name = "snake.jar", line = "", images = [], constants = [] }) {
  const files = images.map((size, i) => {
    const [width, height] = size.split("x").map(Number);
    return [`${i}.png`, encodePng({ width, height, pixels: new Int32Array(width * height) })];
  });
  files.push(["Game.class", Uint8Array.from(constants.flatMap((value) => [SIPUSH, value >> 8, value & 255]))]);
  const { width, height } = guessScreen(openSuite(jarOf(Object.fromEntries(files), MANIFEST + line)), name);
  return `${width}x${height}`;
}

test.each([
  [{}, "176x208"],
  [{ line: "Nokia-MIDlet-Original-Display-Size: 240, 320", name: "snake_128x128.jar" }, "240x320"],
  [{ line: "Nokia-MIDlet-Original-Display-Size: 0,99999" }, "176x208"],
  [{ name: "snake_128x160_en.jar", images: ["240x320"] }, "128x160"],
  [{ name: "snake-240_320.jar" }, "240x320"],
  [{ name: "Snake_N3410.jar" }, "96x65"],
  [{ name: "Snake_Nokia6131.jar" }, "240x320"],
  [{ name: "240x320/snake-3100123.jar" }, "176x208"],
  [{ images: ["16x16", "240x320", "128x128", "128x128"] }, "240x320"],
  [{ images: ["240x291"] }, "240x320"],
  [{ images: ["220x235", "200x152"] }, "240x320"],
  [{ images: ["200x200"] }, "176x208"],
  [{ images: ["128x128"] }, "128x128"],
  [{ images: ["128x128", "160x200"] }, "176x208"],
  [{ images: ["176x208"] }, "176x208"],
  [{ images: ["176x220"] }, "176x220"],
  [{ images: ["240x16", "512x512"] }, "176x208"],
  [{ images: ["256x192", "256x192"] }, "240x320"],
  [{ constants: [240, 320, 240, 320] }, "240x320"],
  [{ constants: [240, 320, 240] }, "176x208"],
  [{ constants: [240, 320, 240, 320, 176] }, "176x208"],
  [{ constants: [240, 320, 240, 320], images: ["176x220"] }, "176x220"],
])("a suite with %j is given %s", (suite, size) => {
  expect(guess(suite)).toBe(size);
});
