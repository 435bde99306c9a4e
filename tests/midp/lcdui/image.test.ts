/** Image: the ways to make one, and to read it back. */
import { readFileSync } from "node:fs";
import "../../../runtime/parts/gif.ts";
import "../../../runtime/parts/jpeg.ts";
import { expect, test } from "vitest";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import { ByteArrayInputStream } from "../../../runtime/java/io/byte-array-input-stream.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IllegalStateException,
  IOException,
  NullPointerException,
  OutOfMemoryError,
} from "../../../runtime/java/lang/throwable.ts";
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import { work } from "../../../runtime/raster/work.ts";
import { onPhone } from "../../support/phone.ts";
import { argbOf, drawn, imageOf, pixelsOf, rowsOf } from "../../support/sketch.ts";

const PNG = encodePng({ width: 2, height: 2, pixels: pixelsOf("12", " 4") });
const files = { "a.png": PNG, "cut.png": PNG.slice(0, 20) };

test("createImage(w, h) is opaque white, and mutable", () => {
  const image = Image.createImage(2, 1);
  expect([image.getWidth(), image.getHeight(), image.isMutable()]).toEqual([2, 1, true]);
  expect(argbOf(image)).toEqual([0xffffffff, 0xffffffff]);
});

test("each getGraphics is a new Graphics in its first state", () => {
  const image = Image.createImage(2, 1);
  image.getGraphics().setColor(0x123456);
  expect(image.getGraphics().getColor()).toBe(0);
});

test.each([
  ["a file", () => Image.createImage("/a.png")],
  ["part of an array", () => Image.createImage(Int8Array.of(7, 7, ...PNG, 7), 2, PNG.length)],
  ["a stream", () => Image.createImage(new ByteArrayInputStream(Int8Array.from(PNG)))],
])("%s decodes to an immutable image with its transparency", (_, create) => {
  const image = onPhone(create, { files });
  expect([rowsOf(image), image.isMutable()]).toEqual([["12", " 4"], false]);
});

test.each(["rgb.jpg", "interlaced.gif"])("%s decodes although it is named .png", (name) => {
  const read = (path) => new Uint8Array(readFileSync(new URL(`../../fixtures/images/${path}`, import.meta.url)));
  const files = { "a.png": read(name), "true.png": read(`expected/${name}.png`) };
  const sizeOf = (path) => onPhone(() => argbOf(Image.createImage(path)).length, { files });
  expect(sizeOf("/a.png")).toBe(sizeOf("/true.png"));
});

test("a copy of a mutable image is a snapshot, and an immutable one is its own copy", () => {
  const image = Image.createImage(1, 1);
  const copy = Image.createImage(image);
  image.getGraphics().fillRect(0, 0, 1, 1);
  expect([rowsOf(copy), copy.isMutable()]).toEqual([["."], false]);
  expect(Image.createImage(copy)).toBe(copy);
});

test("a region is transformed, and keeps its alpha", () => {
  expect(rowsOf(Image.createImage(imageOf("91 3", "9456"), 1, 0, 3, 2, 5))).toEqual(["41", "5 ", "63"]);
  const translucent = Image.createRGBImage(Int32Array.of(0x40123456), 1, 1, true);
  expect(argbOf(Image.createImage(translucent, 0, 0, 1, 1, 0))).toEqual([0x40123456]);
});

test("createRGBImage copies its array, and without processAlpha forces opaque and leaves the array alone", () => {
  const pixels = Int32Array.of(0x40123456, 7);
  const [kept, forced] = [true, false].map((alpha) => Image.createRGBImage(pixels, 1, 1, alpha));
  expect(pixels[0]).toBe(0x40123456);
  pixels[0] = 0;
  expect([argbOf(kept), argbOf(forced)]).toEqual([[0x40123456], [0xff123456]]);
});

test("getRGB writes only its rows, in either direction", () => {
  const out = pixelsOf("#######");
  imageOf("123", "456").getRGB(out, 4, -3, 1, 0, 2, 2);
  expect(out).toEqual(pixelsOf("#56#23#"));
});

test("a surface's pixels can be had in Java's order, for a screenshot", () => {
  const image = drawn(2, 1, (g) => g.drawImage(imageOf("12"), 0, 0, 0));
  expect(image._surface.pixels).toEqual(pixelsOf("12"));
  expect([...new Uint8Array(image._surface.rgba.buffer)]).toEqual([1, 2, 3, 255, 2, 4, 6, 255]);
});

test.each([
  [-2e9, 1],
  [-2e9, -2e9],
])("getRGB of %i x %i copies nothing, and takes none of the phone's time", (width, height) => {
  const image = imageOf("1");
  const out = Int32Array.of(7);
  work.done = 0;
  image.getRGB(out, 0, 1, 0, 0, width, height);
  expect([out[0], work.done]).toEqual([7, 0]);
});

test.each([
  ["an empty size", IllegalArgumentException, () => Image.createImage(0, 1)],
  ["a size over 16 megapixels", OutOfMemoryError, () => Image.createImage(5000, 5000)],
  ["null", NullPointerException, () => Image.createImage(null)],
  ["a missing file", IOException, () => Image.createImage("/b.png")],
  ["a damaged file", IOException, () => Image.createImage("/cut.png")],
  ["a damaged stream", IOException, () => Image.createImage(new ByteArrayInputStream(new Int8Array(9)))],
  ["a damaged array", IllegalArgumentException, () => Image.createImage(new Int8Array(9), 0, 9)],
  ["bytes past the end", ArrayIndexOutOfBoundsException, () => Image.createImage(new Int8Array(9), 1, 9)],
  ["no bytes", ArrayIndexOutOfBoundsException, () => Image.createImage(new Int8Array(9), 9, 0)],
  ["an empty region", IllegalArgumentException, () => Image.createImage(imageOf("1"), 0, 0, 0, 1, 0)],
  ["a region outside", IllegalArgumentException, () => Image.createImage(imageOf("1"), 1, 0, 1, 1, 0)],
  ["too few pixels", ArrayIndexOutOfBoundsException, () => Image.createRGBImage(new Int32Array(3), 2, 2, true)],
  [
    "too few pixels for a size that overflows an int",
    ArrayIndexOutOfBoundsException,
    () => Image.createRGBImage(new Int32Array(3), 65536, 65536, true),
  ],
  ["pixels with no width", IllegalArgumentException, () => Image.createRGBImage(new Int32Array(3), -2, -2, true)],
  ["drawing on an immutable image", IllegalStateException, () => imageOf("1").getGraphics()],
  ["reading outside", IllegalArgumentException, () => imageOf("1").getRGB(new Int32Array(9), 0, 3, 0, 1, 1, 1)],
  ["rows that overlap", IllegalArgumentException, () => imageOf("12").getRGB(new Int32Array(9), 0, 1, 0, 0, 2, 1)],
  [
    "reading into too little",
    ArrayIndexOutOfBoundsException,
    () => imageOf("12").getRGB(new Int32Array(1), 0, 2, 0, 0, 2, 1),
  ],
])("%s is refused", (_, exception, call) => {
  expect(() => onPhone(call, { files })).toThrow(exception);
});
