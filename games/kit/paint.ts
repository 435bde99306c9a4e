/** Drawing that every screen needs: text, fills, blends and pixel art. */
import { Font, Graphics, Image } from "candybar";
import type { Look } from "./look.ts";

export const WIDTH = 176;
export const HEIGHT = 208;
export const MIDDLE = WIDTH / 2;
/** Where the soft keys' labels start. A screen keeps clear of the corners below this. */
export const FOOT = 193;

/** The height of a line of small type. */
export const LINE = 13;

export const LEFT = Graphics.LEFT;
export const CENTRE = Graphics.HCENTER;
export const RIGHT = Graphics.RIGHT;

/** A font as `Font.getFont` takes it. */
export type Type = readonly [face: number, style: number, size: number];

export const SMALL: Type = [Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL];
export const BOLD: Type = [Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL];
export const LARGE: Type = [Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_LARGE];
export const MONO: Type = [Font.FACE_MONOSPACE, Font.STYLE_PLAIN, Font.SIZE_SMALL];

/** Draws a string with its top at `y`. */
export function write(
  g: Graphics,
  text: string | number,
  x: number,
  y: number,
  colour: number,
  type = SMALL,
  align: number = CENTRE,
): void {
  g.setFont(Font.getFont(...type));
  g.setColor(colour);
  g.drawString(`${text}`, x, y, align | Graphics.TOP);
}

/** The width of a string in small type. */
export function textWidth(text: string): number {
  return Font.getFont(...SMALL).stringWidth(text);
}

/** Breaks text into lines of small type that fit `width`. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line && textWidth(`${line} ${word}`) > width) {
        lines.push(line);
        line = word;
      } else {
        line += line ? ` ${word}` : word;
      }
    }
    lines.push(line);
  }
  return lines;
}

/** Breaks a message into the lines that `writeMessage` draws. */
export function messageLines(text: string): string[] {
  return wrapText(text, WIDTH - 16);
}

/** Draws a message in centred lines of small type, on a band that keeps the backdrop out of it. */
export function writeMessage(g: Graphics, text: string, y: number, { ink, panel }: Look): void {
  const lines = messageLines(text);
  fill(g, panel, 0, y - 3, WIDTH, lines.length * LINE + 7);
  lines.forEach((line, at) => {
    write(g, line, MIDDLE, y + at * LINE, ink);
  });
}

export function fill(g: Graphics, colour: number, x: number, y: number, width: number, height: number): void {
  g.setColor(colour);
  g.fillRect(x, y, width, height);
}

/** The colour `share` of the way from one colour to another. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share + 0.5) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A colour towards white for a positive `amount`, and towards black for a negative one. */
export function shade(colour: number, amount: number): number {
  return mix(colour, amount > 0 ? 0xffffff : 0, Math.abs(amount));
}

/** Fills a box with a blend from `top` to `bottom`. */
export function gradient(
  g: Graphics,
  top: number,
  bottom: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  for (let row = 0; row < height; row++) fill(g, mix(top, bottom, row / height), x, y + row, width, 1);
}

/** Fills a box that is lit from the top left, or from the bottom right if `sunk`. */
export function bevel(
  g: Graphics,
  colour: number,
  x: number,
  y: number,
  width: number,
  height: number,
  sunk = false,
): void {
  const light = sunk ? -0.4 : 0.4;
  fill(g, shade(colour, -light), x, y, width, height);
  fill(g, shade(colour, light), x, y, width - 1, height - 1);
  fill(g, colour, x + 1, y + 1, width - 2, height - 2);
}

/** An opaque image that `draw` paints once, so that each frame only has to copy it. */
export function picture(width: number, height: number, draw: (g: Graphics) => void): Image {
  const image = Image.createImage(width, height);
  draw(image.getGraphics());
  return image;
}

/** The colour that each letter of a piece of pixel art stands for. Any other character is transparent. */
export type Palette = Readonly<Record<string, number>>;

/** Pixel art from rows of letters with white space between the rows, each letter `scale` pixels square. */
export function art(rows: string, palette: Palette, scale = 1): Image {
  const lines = rows.trim().split(/\s+/);
  const width = Math.max(...lines.map((line) => line.length)) * scale;
  const height = lines.length * scale;
  const pixels = new Int32Array(width * height).map((_, at) => {
    const colour = palette[lines[Math.floor(at / width / scale)][Math.floor((at % width) / scale)]];
    return colour === undefined ? 0 : 0xff000000 | colour;
  });
  return Image.createRGBImage(pixels, width, height, true);
}

/** Draws an image with its top left corner at a point. */
export function stamp(g: Graphics, image: Image, x: number, y: number): void {
  g.drawImage(image, x, y, 0);
}
