/** Gobang's table: round onyx and square-cut ivory on jade tiles, in a lacquered tray. */
import type { Graphics } from "candybar";
import type { Layout } from "../kit/board.ts";
import type { Theme } from "../kit/lines/table.ts";
import { art, BOLD, bevel, FOOT, fill, gradient, SMALL, shade, stamp, WIDTH, write } from "../kit/paint.ts";
import { SIZE } from "./rules.ts";

export const LACQUER = 0x781418;
export const GOLD = 0xf8c848;
export const DIM_GOLD = 0xd0a050;
export const JADE = 0x48a078;

export const LAYOUT: Layout = { x: 13, y: 31, cell: 16, columns: SIZE, rows: SIZE };
export const HEADING_HEIGHT = 18;

const PALETTE = {
  k: 0x080810,
  a: 0x1c1c30,
  b: 0x343858,
  c: 0x6870a0,
  d: 0xe0e8ff,
  o: 0x504030,
  g: 0xb8a888,
  e: 0xe0d4b8,
  i: 0xf4ecd8,
  w: 0xffffff,
  s: 0x286048,
};

const BLACK = `
...............
.....kkkkk.....
...kkbbbbakk...
..kbbccbbaaak..
..kbcddcbaaak..
.kbcddcbbaaaak.
.kbccbbbaaaaaks
.kbbbbbaaaaaaks
.kabbaaaaaaabks
.kaaaaaaaaaabks
..kaaaaaaaabkss
..kaaaaaabbcks.
...kkaabbbkkss.
....skkkkksss..
......sssss....`;

const WHITE = `
.......o.......
......owo......
.....owwio.....
....owwwiio....
...owwwwiiio...
..owwwwwwiiio..
.owwwwwwwiiiio.
oiiiiwwwieeeeeo
.oeeeeiiiggggos
..oeeeeeggggoss
...oeeeegggoss.
....oeeeggoss..
.....oeegoss...
......oeoss....
.......oss.....`;

/** A tile with a bevel, a gleam and a vein. */
const TILE = `
lllllllllllllllg
lmmmmmmmmmmmmmdg
lmllmmmmmmmmmmdg
lmlmmmmmmmmmmmdg
lmmmmmmmmmmmvmdg
lmmmmmmmmmmvmmdg
lmmmmmmmmmmvmmdg
lmmmmmmmmvvmmmdg
lmmmmmmmvmmmmmdg
lmmmmmvvmmmmmmdg
lmmmmvmmmmmmmmdg
lmmmmvmmmmmmmmdg
lmmmmmmmmmmmmmdg
lmmmmmmmmmmmmmdg
lddddddddddddddg
gggggggggggggggg`;

const KNOT = "ggggggg g.....g g.ggg.g g.g.g.g g.g...g g.ggggg g......";

/** The numbers beside a row and above a column. Lit ones stand on gold plates. */
export function paintLabels(g: Graphics, row: number, column: number, isLit: boolean): void {
  const { x, y, cell } = LAYOUT;
  const label = (value: number, left: number, top: number, width: number, height: number): void => {
    if (isLit) fill(g, GOLD, left, top, width, height);
    write(g, value, left + (width >> 1), top + (height >> 1) - 7, isLit ? LACQUER : DIM_GOLD, isLit ? BOLD : SMALL);
  };
  label(column, x + column * cell, HEADING_HEIGHT, cell, y - 1 - HEADING_HEIGHT);
  label(row, 0, y + row * cell, x - 1, cell);
}

function ground(g: Graphics): void {
  const { x, y, cell } = LAYOUT;
  gradient(g, shade(LACQUER, -0.3), shade(LACQUER, -0.6), 0, 0, WIDTH, HEADING_HEIGHT);
  gradient(g, LACQUER, shade(LACQUER, -0.35), 0, HEADING_HEIGHT, WIDTH, FOOT - HEADING_HEIGHT);
  fill(g, shade(GOLD, -0.25), 0, HEADING_HEIGHT - 1, WIDTH, 1);
  // A tile for the stone of the player to move, since black would be lost on the lacquer.
  bevel(g, JADE, 2, 0, cell + 3, HEADING_HEIGHT);
  fill(g, GOLD, x - 1, y - 1, SIZE * cell + 2, SIZE * cell + 2);
  stamp(g, art(KNOT, { g: shade(GOLD, -0.25) }), 3, HEADING_HEIGHT + 3);
  const tiles = [JADE, shade(JADE, 0.08)].map((m) =>
    art(TILE, { m, l: shade(m, 0.22), d: shade(m, -0.16), v: shade(m, 0.07), g: shade(JADE, -0.5) }),
  );
  for (let row = 0; row < SIZE; row++) {
    paintLabels(g, row, row, false);
    for (let column = 0; column < SIZE; column++)
      stamp(g, tiles[(row + column) % 2], x + column * cell, y + row * cell);
  }
}

export function createTheme(): Theme {
  return {
    layout: LAYOUT,
    firstLabel: 0,
    stones: [art(BLACK, PALETTE), art(WHITE, PALETTE)],
    tokens: [
      art("..kkk.. .kcbak. kcdbaak kbbaaak kaaaaak .kaaak. ..kkk..", PALETTE),
      art("...o... ..owo.. .owwio. oiwweeo .oeego. ..oeo.. ...o...", PALETTE),
    ],
    clicks: [
      [74, 35, 81, 70],
      [79, 35, 86, 70],
    ],
    ink: 0xfff0c8,
    cursor: GOLD,
    mark: 0xf02820,
    ground,
  };
}
