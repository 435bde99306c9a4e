/** Small pictures written as rows of characters, for tests of drawing. */
import { Image } from "../../runtime/midp/lcdui/image.ts";
import { onPhone } from "./phone.ts";

/** "." is white, "#" black and " " transparent. A digit is a colour of its own, with three different channels. */
const PALETTE = new Map([
  [".", -1],
  ["#", 0xff000000 | 0],
  [" ", 0],
  ...Array.from("123456789", (digit) => [digit, 0xff000000 | (Number(digit) * 0x010203)]),
]);
const SYMBOLS = new Map(Array.from(PALETTE, ([symbol, argb]) => [argb, symbol]));

export function pixelsOf(...rows) {
  return Int32Array.from(rows.join(""), (symbol) => PALETTE.get(symbol));
}

export function imageOf(...rows) {
  return Image.createRGBImage(pixelsOf(...rows), rows[0].length, rows.length, true);
}

/** Every pixel of an image, as unsigned 0xAARRGGBB. */
export function argbOf(image) {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const pixels = new Int32Array(width * height);
  image.getRGB(pixels, 0, width, 0, 0, width, height);
  return Array.from(pixels, (argb) => argb >>> 0);
}

export function rowsOf(image) {
  const symbols = argbOf(image).map((argb) => SYMBOLS.get(argb | 0) ?? "?");
  return symbols.join("").match(new RegExp(`.{${image.getWidth()}}`, "g"));
}

/** Draws on a new white image, on a phone, and gives the image. */
export function drawn(width, height, draw) {
  const image = Image.createImage(width, height);
  onPhone((context) => void draw(image.getGraphics(), image, context));
  return image;
}

export function sketch(width, height, draw) {
  return rowsOf(drawn(width, height, draw));
}
