import fc from "fast-check";
import { expect, test } from "vitest";
import { readClip } from "../../../runtime/formats/sound/clip.ts";
import { ascii } from "./support.ts";

const frame = (type, size) => [(type << 3) | 4, ...Array(size - 1).fill(0x55)];
const measure = (...parts) => readClip(Uint8Array.from(parts.flat()))?.ms;

test("each whole frame lasts 20 ms, whatever its bit rate", () => {
  expect(measure(ascii("#!AMR\n"), frame(7, 32), frame(0, 13), frame(8, 6), frame(15, 1))).toBe(80);
  expect(measure(ascii("#!AMR-WB\n"), frame(8, 61), frame(0, 18), frame(0, 17))).toBe(40);
});

test("a file of several channels, or of no frame, is no clip", () => {
  expect([measure(ascii("#!AMR_MC1.0\n"), frame(7, 32)), measure(ascii("#!AMR\n"))]).toEqual([undefined, undefined]);
});

test("any frames last at most 20 ms a byte", () => {
  fc.assert(fc.property(fc.uint8Array(), (body) => (measure(ascii("#!AMR\n"), [...body]) ?? 0) <= 20 * body.length));
});
