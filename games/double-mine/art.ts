/** Double Mine's pixel art. Blue has round mines and a pennant; red has diamond mines and a swallowtail. */
import type { Graphics, Image } from "candybar";
import { art, bevel, fill, type Palette, picture, shade, stamp } from "../kit/paint.ts";

export const CELL = 14;
export const COLOURS = [0x2878f0, 0xe83830];
export const NIGHT = 0x0c1428;
export const GOLD = 0xffd048;
export const GRASS = 0x58a838;
export const SAND = 0xe8d4a0;
export const IRON = 0x586078;

/** In the drawings, `k` is the outline, `d`, `m` and `l` are dark, middle and light paint, and `w` is a glint. */
const MINES = [
  `
.....kk.....
.kk.kllk.kk.
.klkkmmkkmk.
..klllmmmk..
.kklwwlmmkk.
klmlwlmmmdmk
kmmmlmmmmddk
.kkmmmmmdkk.
..kmmmdddk..
.kmkkddkkdk.
.kk.kmdk.kk.
.....kk.....`,
  `
.....kk.....
.kk.klmk.kk.
.kgkllmmkgk.
..klwlmmmk..
.klwlkkmmmk.
klllkgwkmmmk
kmmmkggkdddk
.kmmmkkdddk.
..kmmmdddk..
.kgkmmddkgk.
.kk.kmdk.kk.
.....kk.....`,
];

const FLAGS = [
  `
.kk.................
kgwk................
kggkkkk.............
.kwklllkkk..........
.kwklmmlllkkk.......
.kwkmmmmmmdddkkk....
.kwkmmwwmmddmlllkkk.
.kwkmwwwwmddmmmmlllk
.kwkmwwwwmddmmmdkkk.
.kwkmmwwmmdddkkk....
.kwkmmmdddkkk.......
.kwkdddkkk..........
.kwkkkk.............`,
  `
.kk.................
kgwk................
kggkkkkkkk......kkkk
.kwkllllllkkkkkklllk
.kwkmmmwmmddmllllmk.
.kwkmmwwwmddmmmmmk..
.kwkmwwwwwddmmmmk...
.kwkmmwwwmddmmmk....
.kwkmmmwmmddmmmmk...
.kwkmmmmmmddmmmmmk..
.kwkddddddddmmmddmk.
.kwkkkkkkkddddddkkkk
.kwk......kkkkkk....`,
];
const POLE = `${" .kwk".repeat(11)} kkkkk`;

/** The digits 1 to 8, side by side. */
const DIGITS = `
..xx...xxxx.xxxxx....xxxxxxxxx.xxxx.xxxxxx.xxxx.
.xxx..xx..xx....xx..xxxxxx....xx........xxxx..xx
xxxx......xx....xx.xx.xxxx....xx........xxxx..xx
..xx.....xx...xxx.xx..xxxxxxx.xxxxx....xx..xxxx.
..xx....xx......xxxx..xx....xxxx..xx...xx.xx..xx
..xx...xx.......xxxxxxxx....xxxx..xx..xx..xx..xx
..xx..xx....xx..xx....xxxx..xxxx..xx..xx..xx..xx
xxxxxxxxxxxx.xxxx.....xx.xxxx..xxxx...xx...xxxx.`;
const DIGIT_WIDTH = 6;
const DIGIT_COLOURS = [0x2050c0, 0x187828, 0xc82820, 0x582890, 0x884010, 0x087880, 0x181818, 0x606060];

const TUFTS = `
..........
.l........
.dl.l.....
..dld.....
..........
..........
........l.
.....l.ld.
.....dld..`;

function paints(colour: number): Palette {
  return { k: NIGHT, d: shade(colour, -0.35), m: colour, l: shade(colour, 0.45), w: 0xffffff, g: GOLD };
}

/** A player's mine, or with a seat of 2 one that nobody has found. */
export function mine(seat: number, scale = 1): Image {
  return art(MINES[seat % 2], paints(COLOURS[seat] ?? IRON), scale);
}

export function flag(seat: number, scale = 1): Image {
  return art(FLAGS[seat] + POLE, paints(COLOURS[seat]), scale);
}

/** Each player's flag and mine, side by side and 124 pixels wide. */
export function paintRivals(g: Graphics, x: number, y: number): void {
  for (const seat of [0, 1]) {
    stamp(g, flag(seat), x + seat * 74, y);
    stamp(g, mine(seat, 2), x + 26 + seat * 74, y + 1);
  }
}

/** Every face that a cell can have. */
export interface Tiles {
  /** Two shades of turf, laid like a chessboard. */
  readonly turf: readonly Image[];
  /** Dug cells, from 0 to 8. */
  readonly numbers: readonly Image[];
  /** Blue's, red's, and one that nobody found. */
  readonly mines: readonly Image[];
}

export function createTiles(): Tiles {
  const pit = (colour: number, draw: (g: Graphics) => void): Image =>
    picture(CELL, CELL, (g) => {
      fill(g, shade(colour, -0.18), 0, 0, CELL, CELL);
      fill(g, colour, 1, 1, CELL, CELL);
      draw(g);
    });
  return {
    turf: [GRASS, shade(GRASS, -0.1)].map((colour) =>
      picture(CELL, CELL, (g) => {
        bevel(g, colour, 0, 0, CELL, CELL);
        stamp(g, art(TUFTS, { l: shade(colour, 0.22), d: shade(colour, -0.2) }), 2, 2);
      }),
    ),
    numbers: [0, ...DIGIT_COLOURS].map((colour, count) =>
      pit(SAND, (g) => {
        g.setClip(4, 0, DIGIT_WIDTH, CELL);
        stamp(g, art(DIGITS, { x: colour }), 4 - (count - 1) * DIGIT_WIDTH, 3);
      }),
    ),
    mines: [...COLOURS, IRON].map((colour, seat) => pit(shade(colour, 0.6), (g) => stamp(g, mine(seat), 1, 1))),
  };
}
