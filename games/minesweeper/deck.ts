/** The ship's console round the field: counters, the sailor on the restart button, the frame and its scroll bars. */
import type { Graphics, Image } from "candybar";
import type { Board, Layout } from "../kit/board.ts";
import type { Size } from "../kit/mines/field.ts";
import { BUTTON } from "../kit/mines/sweep-play.ts";
import { clamp } from "../kit/numbers.ts";
import {
  art,
  bevel,
  FOOT,
  fill,
  gradient,
  LARGE,
  type Palette,
  picture,
  RIGHT,
  stamp,
  WIDTH,
  write,
} from "../kit/paint.ts";
import { paintScrollBars } from "./scroll-bars.ts";
import { MINE_ART, sprite } from "./tiles.ts";

export type Mood = "calm" | "tense" | "won" | "lost";

/** The room for the field. */
const AREA = { y: 27, width: 170, height: 162 } as const;
const MIN_CELL = 10;
const MAX_CELL = 18;
const HEAD = 24;
const STEEL = 0x8494a8;
const GLOW = 0xffb830;

const PALETTE: Palette = { k: 0x141c30, w: 0xffffff, l: 0xc4d0e0, b: 0x2048a0, s: 0xffcc98, S: 0xe09860, r: 0xc03028 };

const CAP = `
  ....kkkkkkkk....
  ..kkwwwwwwwwkk..
  .kwwwwwwwwwwllk.
  .kwwwwwwwwllllk.
  ..kbbbbwwbbbbk..
  ..kkkkkkkkkkkk..`;
const CHIN = "...kSssssssSk... ....kkSSSSkk.... ..kbbwkkkkwbbk..";
const FACES: Readonly<Record<Mood, string>> = {
  calm: `..kSSSSSSSSSSk.. .kssskssssksssk. .kssskssssksssk. .kSssssSSssssSk.
         ..kssksssskssk.. ..kssskkkksssk..`,
  tense: `..kSwwwSSwwwSk.. .ksswkwsswkwssk. .ksswwwsswwwssk. .kSssssssssssSk.
          ..ksssskkssssk.. ..ksssskkssssk..`,
  won: `..kkkkkkkkkkkk.. .ksklkkssklkksk. .ksskkksskkkssk. .kSssssssssssSk.
        ..kskwwwwwwksk.. ..ksskrrrrkssk..`,
  lost: `..kSkSkSSkSkSk.. .kssskssssksssk. .kssksksskskssk. .kSssssssssssSk.
         ..kssskkkksssk.. ..kssksssrrssk..`,
};
const STOPWATCH = `
  .....kkk.....
  ......k...k..
  ....kkkkkk...
  ...kwwwwwk...
  ..kwwwkwwwk..
  .kwwwwkwwwlk.
  .kwwwwkwwwlk.
  .kwwwwrrrwlk.
  .kwwwwwwwwlk.
  .kwwwwwwwllk.
  ..kwwwwlllk..
  ...kllllkk...
  ....kkkk.....`;

/** The largest cells that show the whole field, or else a window that scrolls. */
export function layoutFor({ width: columns, height: rows }: Size, isZoomed: boolean): Layout {
  const snug = Math.floor(Math.min(AREA.width / columns, AREA.height / rows));
  const cell = isZoomed ? MAX_CELL : clamp(snug, MIN_CELL, MAX_CELL);
  const across = Math.min(columns, Math.floor(AREA.width / cell));
  const down = Math.min(rows, Math.floor(AREA.height / cell));
  const x = (WIDTH - across * cell) >> 1;
  const y = AREA.y + ((AREA.height - down * cell) >> 1);
  return { x, y, cell, columns, rows, window: [across, down] };
}

export class Deck {
  readonly #faces = new Map(
    Object.entries(FACES).map(([mood, face]) => [mood, art(`${CAP} ${face} ${CHIN}`, PALETTE)]),
  );
  readonly #ground = picture(WIDTH, FOOT, (g) => {
    gradient(g, 0x24405c, 0x14243c, 0, HEAD, WIDTH, FOOT - HEAD);
    bevel(g, STEEL, 0, 0, WIDTH, HEAD);
    gradient(g, 0xb4c2d2, 0x74849a, 1, 1, WIDTH - 2, HEAD - 2);
    stamp(g, sprite(MINE_ART[1]), 5, 5);
    stamp(g, art(STOPWATCH, PALETTE), WIDTH - 18, 5);
    for (const x of [21, 110]) {
      bevel(g, STEEL, x, 2, 45, 20, true);
      gradient(g, 0x080c10, 0x282418, x + 1, 3, 43, 18);
    }
    for (const x of [70, 104]) for (const y of [4, 17]) bevel(g, 0x98a8bc, x, y, 3, 3);
  });

  paint(g: Graphics, board: Board, mines: number, clock: number): void {
    const { x, y, cell } = board.layout;
    const width = board.across * cell;
    const height = board.down * cell;
    stamp(g, this.#ground, 0, 0);
    write(g, mines, 63, 4, GLOW, LARGE, RIGHT);
    write(g, clock, 152, 4, GLOW, LARGE, RIGHT);
    fill(g, 0x060c18, x - 1, y - 1, width + 2, height + 2);
    paintScrollBars(g, board, GLOW);
  }

  paintButton(g: Graphics, mood: Mood, isDown: boolean): void {
    const { x, y, width, height } = BUTTON;
    const sink = Number(isDown);
    fill(g, 0x303c50, x, y, width, height);
    bevel(g, isDown ? 0x6c98b8 : 0x98c8e8, x + 1, y + 1, width - 2, height - 2, isDown);
    stamp(g, this.#faces.get(mood) as Image, x + 4 + sink, y + 4 + sink);
  }

  /** A fireball that swells from a cell and thins into a ring of spray. */
  paintBlast(g: Graphics, board: Board, cell: number, progress: number): void {
    const [x, y] = board.place(cell).map((edge) => edge + (board.layout.cell >> 1));
    [0xd82810, 0xff8820, 0xffe060, 0xffffff].forEach((colour, ring) => {
      const radius = Math.round((10 + 44 * progress) * (1 - ring / 5));
      g.setColor(colour);
      if (progress < 0.4) g.fillArc(x - radius, y - radius, 2 * radius, 2 * radius, 0, 360);
      else g.drawArc(x - radius, y - radius, 2 * radius, 2 * radius, 0, 360);
    });
  }
}
