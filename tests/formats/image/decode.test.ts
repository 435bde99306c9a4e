import { existsSync, readdirSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { concat } from "../../../runtime/formats/bytes.ts";
import { FormatError } from "../../../runtime/formats/format-error.ts";
import { decodeImage } from "../../../runtime/formats/image/decode.ts";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import "../../../runtime/parts/bmp.ts";
import "../../../runtime/parts/gif.ts";
import "../../../runtime/parts/jpeg.ts";
import { bytesOf, mutantsOf, unlessRefused } from "../support.ts";

const FIXTURES = new URL("../../fixtures/images/", import.meta.url);
const PNG_SUITE = new URL("../../../../shared/pngsuite/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES));
const NAMES = readdirSync(FIXTURES).filter((name) => /\.(jpg|gif|bmp)$/.test(name));
const PNG = "expected/os2.bmp.png";

/** The largest difference in any channel. The colour of a transparent pixel does not count. */
function difference(actual, expected) {
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height]);
  let worst = 0;
  expected.pixels.forEach((argb, i) => {
    for (const shift of argb >>> 24 ? [0, 8, 16, 24] : [24]) {
      worst = Math.max(worst, Math.abs(((argb >> shift) & 255) - ((actual.pixels[i] >> shift) & 255)));
    }
  });
  return worst;
}

test("all 157 images of PngSuite match", ({ skip }) => {
  skip(!existsSync(PNG_SUITE), "PngSuite is absent");
  const images = Object.entries(JSON.parse(readFileSync(new URL("expected.json", PNG_SUITE), "utf8")));
  expect(images).toHaveLength(157);
  for (const [name, { width, height, rgba }] of images) {
    const bytes = Buffer.from(rgba, "base64");
    const pixels = new Int32Array(width * height).map((_, i) => (bytes[4 * i + 3] << 24) | bytes.readUIntBE(4 * i, 3));
    const actual = decodeImage(readFileSync(new URL(name, PNG_SUITE)));
    expect(difference(actual, { width, height, pixels }), name).toBeLessThanOrEqual(1);
  }
});

test.each(NAMES)("%s matches ImageMagick", (name) => {
  // JPEG leaves rounding to the decoder, and so does widening five bits to eight.
  const tolerance = name.endsWith(".jpg") ? 3 : name === "565.bmp" ? 1 : 0;
  const expected = decodeImage(fixture(`expected/${name}.png`));
  expect(difference(decodeImage(fixture(name)), expected)).toBeLessThanOrEqual(tolerance);
});

test("a top-down BMP of 4-bit runs has its runs, plain pixels and jumps", () => {
  const header = Buffer.alloc(54);
  header.write("BM");
  for (const [at, value] of [
    [10, 66],
    [14, 40],
    [18, 6],
    [22, -2],
    [28, 4],
    [30, 2],
  ])
    header.writeInt32LE(value, at);
  const palette = [0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0];
  const runs = [3, 0x12, 0, 3, 0x22, 0x10, 0, 0, 0, 2, 4, 0, 1, 0x20, 0, 1];
  const { pixels } = decodeImage(Uint8Array.of(...header, ...palette, ...runs));
  expect([...pixels].map((argb) => argb & 255).join("")).toBe("121221000020");
});

test("a PNG's checksums, a missing end and trailing bytes are ignored", () => {
  const clean = fixture(PNG);
  const withoutEnd = Uint8Array.from(clean.subarray(0, -12));
  // The CRC of the header, and the Adler checksum and CRC that end the pixels.
  withoutEnd.fill(0, 29, 33).fill(0, -8);
  const next = encodePng({ width: 1, height: 1, pixels: Int32Array.of(0) });
  for (const rest of [bytesOf(""), bytesOf("trailing bytes"), next]) {
    expect(decodeImage(concat([withoutEnd, rest]))).toEqual(decodeImage(clean));
  }
});

test("a JPEG without its end marker loads", () => {
  expect(decodeImage(fixture("progressive.jpg").subarray(0, -2))).toEqual(decodeImage(fixture("progressive.jpg")));
});

test.each([PNG, "rgb.jpg", "interlaced.gif", "24-bit.bmp", "8-bit-runs.bmp"])("%s cut short is refused", (name) => {
  const bytes = fixture(name);
  expect(() => decodeImage(bytes.subarray(0, bytes.length * 0.8))).toThrow(FormatError);
});

test.each([
  [PNG, 16, [0, 0, 16, 0, 0, 0, 16, 0]],
  ["grey.jpg", fixture("grey.jpg").indexOf("\xff\xc0", 0, "latin1") + 5, [16, 0, 16, 0]],
  ["interlaced.gif", 6, [0, 16, 0, 16]],
  ["24-bit.bmp", 18, [0, 16, 0, 0, 0, 16, 0, 0]],
])("%s is refused from its header when that says over 16 megapixels", (name, at, size) => {
  const bytes = fixture(name);
  bytes.set(size, at);
  expect(() => decodeImage(bytes)).toThrow("The image is 4096x4096, over 16 megapixels.");
});

test("what is no image is refused", () => {
  expect(() => decodeImage(bytesOf("text"))).toThrow("not a PNG, JPEG, GIF or BMP");
});

test("a written PNG has the same pixels, and true checksums", () => {
  const row = fc.oneof(fc.integer(), fc.integer({ min: -(2 ** 24), max: -1 }));
  fc.assert(
    fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), fc.boolean(), (colours, indexed) => {
      const bitmap = { width: 3, height: 2, pixels: Int32Array.from(colours) };
      const png = Buffer.from(encodePng(bitmap, { indexed }));
      expect(decodeImage(png)).toEqual(bitmap);
      expect(png.readUInt32BE(29)).toBe(crc32(png.subarray(12, 29)));
    }),
  );
});

test.each([PNG, ...NAMES])("mutations of %s are decoded or refused, and never escape as another error", (name) => {
  const decode = (bytes) => {
    const { width, height, pixels } = decodeImage(bytes);
    expect(pixels.length).toBe(width * height);
  };
  fc.assert(
    fc.property(mutantsOf(fixture(name)), (bytes) => unlessRefused(() => decode(bytes))),
    { numRuns: 150 },
  );
});
