import { constants, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inflate } from "../../runtime/formats/inflate.ts";
import { mutantsOf } from "./support.ts";

/** Pieces that repeat, so that there are matches of every length and distance. */
const piece = fc.tuple(fc.uint8Array({ maxLength: 400, size: "max" }), fc.nat(90));
const contents = fc.array(piece).map((pieces) => {
  const parts = pieces.map(([bytes, times]) => Buffer.concat(Array(times).fill(bytes)));
  return Buffer.concat([...parts, ...parts.map((part) => part.subarray(0, 50))]);
});
const settings = fc.record({
  level: fc.nat(9),
  memLevel: fc.integer({ min: 1, max: 9 }),
  strategy: fc.constantFrom(constants.Z_DEFAULT_STRATEGY, constants.Z_FIXED, constants.Z_HUFFMAN_ONLY, constants.Z_RLE),
});

test("whatever zlib deflates comes back", () => {
  fc.assert(
    fc.property(contents, settings, (bytes, options) => {
      const { data, produced } = inflate(deflateRawSync(bytes, options), bytes.length);
      expect([produced, Buffer.compare(data, bytes)]).toEqual([bytes.length, 0]);
    }),
  );
});

test("data cut short gives a true beginning, and says that it is short", () => {
  const text = Buffer.from(Array.from({ length: 200 }, (_, i) => i * i).join());
  const packed = deflateRawSync(text);
  for (let cut = 0; cut < packed.length - 2; cut++) {
    const { data, produced } = inflate(packed.subarray(0, cut), text.length);
    expect(produced).toBeLessThan(text.length);
    expect(Buffer.compare(data.subarray(0, produced), text.subarray(0, produced))).toBe(0);
  }
});

test("a bomb is left within one match of the size that was asked for", () => {
  const { data, produced } = inflate(deflateRawSync(new Uint8Array(2 ** 22)), 1000);
  expect(data).toHaveLength(1000);
  expect(produced).toBeGreaterThan(1000);
  expect(produced).toBeLessThanOrEqual(1000 + 258);
});

test.each([0, 6])("mutations at level %i end without an error", (level) => {
  const packed = deflateRawSync(Array.from({ length: 60 }, (_, i) => i ** 3).join(), { level });
  fc.assert(
    fc.property(mutantsOf(packed), (bytes) => inflate(bytes, 300).data.length <= 300),
    { numRuns: 2000 },
  );
});

test("a stream that is flushed every few bytes comes back", () => {
  const rows = Array.from({ length: 2000 }, (_, row) => Buffer.from(`${row ** 5}`.repeat(3).padEnd(60, `${row * 7}`)));
  const flushed = rows.map((row) =>
    deflateRawSync(row, { finishFlush: constants.Z_FULL_FLUSH, strategy: constants.Z_HUFFMAN_ONLY }),
  );
  const whole = Buffer.concat(rows);
  expect(Buffer.compare(inflate(Buffer.concat(flushed), whole.length).data, whole)).toBe(0);
});

test("a long run of empty blocks with tables of their own is corrupt, and a short one is not", () => {
  // Each field is a value and its width in bits. The block is dynamic and not the last, and its only code ends it.
  const header = [
    [0, 1],
    [2, 2],
    [0, 5],
    [0, 5],
    [15, 4],
  ].flatMap(([value, width]) => bitsOf(value, width));
  const codeLengths = [0, 0, 1, ...Array(14).fill(0), 1, 0].flatMap((length) => bitsOf(length, 3));
  const zeros = (count) => [1, ...bitsOf(count - 11, 7)];
  const block = [...header, ...codeLengths, ...zeros(138), ...zeros(118), 0, 0, 0];
  const eight = Array(8).fill(block).flat();
  const bytes = Buffer.from(
    block.map((_, i) => eight.slice(8 * i, 8 * i + 8).reduce((sum, bit, n) => sum | (bit << n), 0)),
  );
  const after = (times) => inflate(Buffer.concat([...Array(times).fill(bytes), deflateRawSync("end")]), 3).produced;
  expect([after(2), after(100)]).toEqual([3, 0]);
});

function bitsOf(value, width) {
  return Array.from({ length: width }, (_, bit) => (value >> bit) & 1);
}
