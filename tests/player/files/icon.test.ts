import { expect, test } from "vitest";
import { menuIcon, shrink } from "../../../runtime/player/files/icon.ts";

test("a small icon is left as it is", () => {
  const icon = { width: 2, height: 1, pixels: Int32Array.of(0xff123456, 0x80ffffff) };
  expect(shrink(icon, 24)).toEqual(icon);
});

test("a large icon keeps its shape, and the colour of transparent pixels does not bleed in", () => {
  const row = [0xffff0000, 0x0000ff00, 0xff000000, 0xff0000fe];
  expect(shrink({ width: 4, height: 2, pixels: Int32Array.of(...row, ...row) }, 2)).toEqual({
    width: 2,
    height: 1,
    pixels: Int32Array.of(0x7fff0000, 0xff00007f),
  });
});

test("a damaged icon is no icon", () => {
  expect(menuIcon({ icon: "i.png", resource: () => Uint8Array.of(1, 2, 3) })).toBeNull();
});
