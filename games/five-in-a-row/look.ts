/** Five in a Row's menus: an ink painting on rice paper, with a name spelt in stones. */
import { type Graphics, type Image, Random } from "candybar";
import { pebble, SHELL, SLATE } from "../kit/lines/pebble.ts";
import type { Look } from "../kit/look.ts";
import { art, fill, gradient, HEIGHT, MIDDLE, mix, shade, stamp, WIDTH } from "../kit/paint.ts";
import { GRID, INK, PAPER, VERMILION, WOOD } from "./theme.ts";

const FIVE = ["oooo.o.o...o.oooo", "o....o.o...o.o...", "ooo..o.o...o.ooo.", "o....o..o.o..o...", "o....o...o...oooo"];
const LOGO_STONE = ".kkkkk. kbcbaak kcdbaak kbbaaak kaaaaak kaaaabk .kkkkk.";

const IN_A_ROW = `
oo.oo...oo.....ooo.....ooooo...oooo..oo...oo
oo.ooo..oo....oo.oo....oo..oo.oo..oo.oo...oo
oo.oooo.oo....oo.oo....oo..oo.oo..oo.oo.o.oo
oo.oo.oooo....ooooo....ooooo..oo..oo.ooooooo
oo.oo..ooo....oo.oo....oo.oo..oo..oo.ooo.ooo
oo.oo...oo....oo.oo....oo..oo..oooo..oo...oo`;

/** A painter's seal, with the character for five. */
const SEAL = `
.rrrrrrrrrrrrr.
rrrrrrrrrrrrrrr
rrrpppppppppprr
rrrrrrpprrrrrrr
rrrrrrpprrrrrrr
rrrrrrpprrrrrrr
rrrpppppppprrrr
rrrrrpprrpprrrr
rrrrrpprrpprrrr
rrrrrpprrpprrrr
rrrrpprrrpprrrr
rrrrpprrrpprrrr
rpppppppppppppr
rrrrrrrrrrrrrrr
.rrrrrrrrrrrrr.`;

const BLOSSOM = "..pp... .pllpp. plllllp pllyllp .plllp. .plplp. ..p.p..";
const BIRD = "oo...oo ..o.o.. ...o...";
const LEAVES = `
..........aaa.......
......aaaaa.........
..aaaaaa............
aaabbbbbbbbb........
aaa.....bbbbbbbbbb..
.aaaa........bbbbbbb
..aaaaa.............
...aaaaaa...........
.....aaaaa..........
........aaaa........
..........aaa.......`;

/** The heights of a mountain range, 16 pixels apart. */
const FAR_RIDGE = [30, 52, 40, 22, 14, 20, 16, 30, 46, 70, 58, 40];
const NEAR_RIDGE = [44, 26, 30, 12, 6, 4, 8, 6, 20, 16, 34, 42];
const MIST = 0x7c8c94;

/** Peaks that fade into mist at their feet. */
function paintRidge(g: Graphics, heights: readonly number[], foot: number, strength: number, random: Random): void {
  for (let x = 0; x < WIDTH; x++) {
    const from = heights[x >> 4];
    const height = Math.round(from + ((heights[(x >> 4) + 1] - from) * (x & 15)) / 16 + random.nextFloat() * 1.6);
    gradient(g, mix(PAPER, MIST, strength), PAPER, x, foot - height, 1, height + 8);
  }
}

function paintBamboo(g: Graphics, x: number, colour: number, joint: number, leaves: Image): void {
  for (let y = -joint; y < HEIGHT; y += 34) {
    fill(g, colour, x, y, 4, 32);
    fill(g, shade(colour, 0.35), x + 1, y + 1, 1, 30);
    fill(g, shade(colour, -0.2), x - 1, y + 31, 6, 2);
  }
  for (const y of [101 - joint, 169 - joint]) stamp(g, leaves, x + 4, y - 3);
}

function backdrop(g: Graphics): void {
  const random = new Random(5);
  fill(g, PAPER, 0, 0, WIDTH, HEIGHT);
  g.setColor(mix(PAPER, VERMILION, 0.22));
  g.fillArc(122, 92, 40, 40, 0, 360);
  paintRidge(g, FAR_RIDGE, 182, 0.4, random);
  paintRidge(g, NEAR_RIDGE, 200, 0.7, random);
  for (let fibre = 0; fibre < 90; fibre++) {
    fill(g, shade(PAPER, -0.04), random.nextInt(WIDTH), random.nextInt(110), 1 + random.nextInt(4), 1);
  }
  const leaves = art(LEAVES, { a: 0x98ac80, b: 0xb4c49c });
  paintBamboo(g, 11, 0xc4d0ac, 20, leaves);
  paintBamboo(g, 2, 0x90a878, 2, leaves);
  const bird = art(BIRD, { o: MIST });
  stamp(g, bird, 152, 84);
  stamp(g, bird, 163, 77);
}

/** A board seen from its player's seat, on which black has just won. */
function paintBoard(g: Graphics): void {
  const [top, bottom] = [104, 160];
  const reach = (y: number): number => 48 + ((y - top) * 30) / (bottom - top);
  for (const x of [22, 138]) pebble(g, [INK, shade(GRID, -0.2), GRID], x, bottom + 6, 16, 11);
  gradient(g, shade(WOOD, -0.25), shade(WOOD, -0.5), MIDDLE - 78, bottom, 156, 10);
  for (let y = top; y <= bottom; y++) {
    const half = Math.round(reach(y));
    fill(g, GRID, MIDDLE - half, y, 2 * half, 1);
    if (y > top) fill(g, shade(WOOD, y === bottom ? 0.5 : (bottom - y) / 300), MIDDLE - half + 1, y, 2 * half - 2, 1);
  }
  const rows = [110, 119, 129, 140, 152];
  const across = (column: number, y: number): number => Math.round(MIDDLE + ((column - 3) * reach(y)) / 3.6);
  g.setColor(GRID);
  for (const y of rows) g.drawLine(across(0, y), y, across(6, y), y);
  for (let column = 0; column <= 6; column++) g.drawLine(across(column, 110), 110, across(column, 152), 152);
  [".....k.", "..wwk..", ".w.kw..", "..k.w..", ".k....."].forEach((stones, row) => {
    const [y, width, height] = [rows[row], 13 + row * 2, 10 + row * 1.5];
    [...stones].forEach((stone, column) => {
      if (stone === ".") return;
      const x = across(column, y) - (width >> 1);
      pebble(g, [shade(WOOD, -0.3)], x + 2, y - (height >> 1) + 1, width, height | 0);
      pebble(g, stone === "k" ? SLATE : SHELL, x, y - (height >> 1) - 1, width, height | 0);
    });
  });
}

/** A branch of plum blossom, from the right edge. */
function paintBranch(g: Graphics, blossom: Image): void {
  const twigs = [
    [176, 98, 156, 90, 3],
    [156, 90, 138, 92, 2],
    [138, 92, 112, 82, 1],
    [158, 90, 148, 78, 1],
    [168, 96, 158, 108, 1],
  ];
  g.setColor(INK);
  for (const [x, y, toX, toY, thickness] of twigs) {
    for (let row = 0; row < thickness; row++) g.drawLine(x, y + row, toX, toY + row);
  }
  for (const [, , x, y] of twigs) stamp(g, blossom, x - 4, y - 3);
  stamp(g, blossom, 122, 86);
  stamp(g, blossom, 166, 88);
}

export function createLook(): Look {
  const stone = art(LOGO_STONE, { k: SLATE[0], a: SLATE[1], b: SLATE[2], c: SLATE[3], d: SLATE[4] });
  const words = art(IN_A_ROW, { o: VERMILION }, 2);
  const seal = art(SEAL, { r: VERMILION, p: PAPER });
  const blossom = art(BLOSSOM, { p: 0xd04860, l: 0xf8b8c0, y: 0xf8e060 });
  return {
    ink: INK,
    accent: 0xa82010,
    bar: 0xc02818,
    barInk: 0xfff8e8,
    panel: 0xe8dcc0,
    backdrop,
    logo(g) {
      FIVE.forEach((stones, row) => {
        [...stones].forEach((letter, column) => {
          if (letter === "o") stamp(g, stone, 29 + column * 7, 3 + row * 7);
        });
      });
      stamp(g, words, 35, 42);
      stamp(g, seal, 129, 40);
    },
    poster(g) {
      paintBoard(g);
      paintBranch(g, blossom);
    },
  };
}
