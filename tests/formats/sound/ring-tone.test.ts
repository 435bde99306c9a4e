import fc from "fast-check";
import { expect, test } from "vitest";
import { readRingTone } from "../../../runtime/formats/sound/ring-tone.ts";

const pack = (bits) =>
  Uint8Array.from(bits.replace(/ /g, "").match(/.{1,8}/g), (byte) => parseInt(byte.padEnd(8, "0"), 2));
const TEMPORARY = "00000010 0100101 0 0011101 010";
const SMOOTH_AT_100 = "011 01 100 01100";
const QUARTER_A = "001 1010 010 00";

test("a titled song starts natural, at 63 beats a minute, with A at 880 Hz", () => {
  const [[note, ms, volume], rest] = readRingTone(
    pack(`00000010 0100101 0 0011101 001 0001 01000001 00000001 000 00 0000 00000001 ${QUARTER_A}`),
  );
  expect([note, volume, rest[2]]).toEqual([81, 100, 0]);
  expect(ms + rest[1]).toBeCloseTo(60000 / 63);
});

test("scale, tempo, volume, dots and rests apply to the notes after them", () => {
  const body = `${SMOOTH_AT_100} 010 00 101 0011 001 0001 011 01 001 0000 001 00`;
  expect(readRingTone(pack(`${TEMPORARY} 00000001 000 00 0000 00000110 ${body}`))).toEqual([
    [60, 450, 20],
    [0, 1200, 0],
  ]);
});

test("a pattern repeats, and can be named again later", () => {
  const tones = readRingTone(
    pack(`${TEMPORARY} 00000010 000 01 0010 00000011 ${SMOOTH_AT_100} ${QUARTER_A} 000 01 0000 00000000`),
  );
  expect(tones).toEqual(Array(4).fill([81, 600, 100]));
});

test("other data is no ring tone", () => {
  expect(readRingTone(Uint8Array.of(82, 73, 70, 70))).toBeNull();
});

test("any bits after the header give a bounded tune of real lengths", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), (bytes) => {
    const tones = readRingTone(Uint8Array.from([2, 0x4a, 0x3a, 0x80, ...bytes]));
    return tones.length < 9000 && tones.every(([, ms]) => ms > 0 && ms < Infinity);
  });
  fc.assert(property);
});
