/** Five in a Row's table: slate and shell stones on a block of pale wood. */
import { type Graphics, Random } from "candybar";
import type { Layout } from "../kit/board.ts";
import type { Theme } from "../kit/lines/table.ts";
import { art, FOOT, fill, gradient, mix, shade, WIDTH } from "../kit/paint.ts";
import { SIZE } from "./rules.ts";

export const INK = 0x282018;
export const PAPER = 0xf4ecd8;
export const VERMILION = 0xd02818;
export const WOOD = 0xe4b468;
export const GRID = 0x7c5428;

/** The margin round the outer lines holds whole stones. */
const LAYOUT: Layout = { x: 5, y: 22, cell: 11, columns: SIZE, rows: SIZE };
const BOARD_TOP = 19;
const STAR_POINTS = [3, 7, 11];

const PALETTE = {
  k: 0x08080c,
  a: 0x1c1c28,
  b: 0x343848,
  c: 0x687088,
  d: 0xd0d8e8,
  o: 0x584838,
  g: 0x887860,
  e: 0xdcd4c4,
  w: 0xffffff,
  s: 0xa87c40,
};

const BLACK = `
...kkkkk....
..kbbbaak...
.kbccbbaak..
kbcddcbaaak.
kbcdcbbaaaks
kbbcbbaaaaks
kabbbaaaaaks
kaaaaaaaabks
.kaaaaaabks.
..kaaabbkss.
...kkkkkss..
....ssss....`;

/** A ring is cut in the white stones, so that the sides differ in more than colour. */
const WHITE = `
...ooooo....
..owwwweo...
.owwgggweo..
owwgwwwgweo.
owgwwwwwgeos
owgwwwwwgeos
owgwwwwegeos
oewgwwegeeos
.oewgggeeos.
..oeeeeeoss.
...oooooss..
....ssss....`;

/** Long, wavering streaks. They are seeded, so it is always the same piece of wood. */
function paintGrain(g: Graphics): void {
  const random = new Random(5);
  for (let streak = 0; streak < 70; streak++) {
    const colour = random.nextInt(3) ? mix(WOOD, GRID, 0.05 + 0.08 * random.nextFloat()) : shade(WOOD, 0.14);
    let x = random.nextInt(WIDTH);
    for (let y = BOARD_TOP; y < FOOT; x += random.nextInt(3) - 1) {
      const length = 12 + random.nextInt(40);
      fill(g, colour, x, y, 1, length);
      y += length;
    }
  }
}

function ground(g: Graphics): void {
  const { cell } = LAYOUT;
  const [left, top] = [LAYOUT.x + (cell >> 1), LAYOUT.y + (cell >> 1)];
  const span = cell * (SIZE - 1) + 1;
  gradient(g, shade(PAPER, 0.5), shade(PAPER, -0.08), 0, 0, WIDTH, BOARD_TOP);
  fill(g, WOOD, 0, BOARD_TOP, WIDTH, FOOT - BOARD_TOP);
  paintGrain(g);
  fill(g, GRID, 0, BOARD_TOP - 1, WIDTH, 1);
  fill(g, shade(WOOD, 0.45), 0, BOARD_TOP, WIDTH, 1);
  gradient(g, shade(WOOD, -0.25), shade(WOOD, -0.55), 0, FOOT - 4, WIDTH, 4);
  for (let line = 0; line < SIZE; line++) {
    fill(g, GRID, left + line * cell, top, 1, span);
    fill(g, GRID, left, top + line * cell, span, 1);
  }
  g.setColor(shade(GRID, -0.35));
  g.drawRect(left, top, span - 1, span - 1);
  for (const column of STAR_POINTS) {
    for (const row of STAR_POINTS) {
      if ((column + row) % 8 === 6) g.fillRect(left + column * cell - 1, top + row * cell - 1, 3, 3);
    }
  }
}

export function createTheme(): Theme {
  return {
    layout: LAYOUT,
    stones: [art(BLACK, PALETTE), art(WHITE, PALETTE)],
    tokens: [art(".kkk. kcbak kbaak kaaak .kkk.", PALETTE), art(".ooo. owwwo owwwo owweo .ooo.", PALETTE)],
    clicks: [
      [69, 18, 57, 30],
      [76, 18, 64, 30],
    ],
    ink: INK,
    cursor: 0x1050c0,
    mark: VERMILION,
    ground,
  };
}
