/** Paints the crate of eggs, the board above it and the hammer. */
import type { Graphics, Image } from "candybar";
import type { Layout } from "../kit/board.ts";
import { numeral } from "../kit/mines/artwork.ts";
import { FLAGGED, RIGHT_FLAG, STRUCK, WRONG_FLAG } from "../kit/mines/faces.ts";
import { COVERED, MINE } from "../kit/mines/field.ts";
import { BUTTON } from "../kit/mines/sweep-play.ts";
import { bevel, FOOT, fill, LARGE, LEFT, mix, picture, RIGHT, stamp, WIDTH, write } from "../kit/paint.ts";
import { paintPlanks } from "./look.ts";
import { AGAIN, BONE, CROSS, egg, HAMMER_DOWN, HAMMER_UP, HOURGLASS, SHELLS, SIGN, sprite } from "./sprites.ts";

export const LAYOUT: Layout = { x: 4, y: 24, cell: 14, columns: 12, rows: 12 };

const CELL = LAYOUT.cell;
const STRAW = 0x8c6024;
const HOLLOW = 0x3c2414;
const CHALK = 0xfff4dc;
const NUMBER_COLOURS = [0x80d0ff, 0x90f070, 0xff8070, 0xe0a0ff, 0xffc030, 0x50f0d8, 0xffffff, 0xc0c0c0];
/** Where each shard of shell flies, in pixels over the whole animation. */
const SHARDS = [
  [-16, -22],
  [-9, -30],
  [-20, -8],
  [8, -28],
  [17, -20],
  [21, -6],
];
const GRAVITY = 34;

export class Crate {
  readonly #nests = new Map<number, Image>();
  readonly #hammerUp = sprite(HAMMER_UP);
  readonly #hammerDown = sprite(HAMMER_DOWN);
  readonly #sign = sprite(SIGN);
  readonly #again = sprite(AGAIN);
  readonly #ground = picture(WIDTH, FOOT, (g) => {
    paintPlanks(g, 0xa86830);
    fill(g, 0x28140c, LAYOUT.x - 1, LAYOUT.y - 1, LAYOUT.columns * CELL + 2, LAYOUT.rows * CELL + 2);
    for (const x of [4, WIDTH - 68]) {
      bevel(g, 0x784820, x, 2, 64, 20, true);
      fill(g, 0x2c4838, x + 1, 3, 62, 18);
    }
    stamp(g, sprite(BONE), 8, 6);
    stamp(g, sprite(HOURGLASS), WIDTH - 64, 6);
  });

  paint(g: Graphics, bones: number, clock: number, isButtonDown: boolean): void {
    const { x, y, width, height } = BUTTON;
    const sink = 2 * Number(isButtonDown);
    stamp(g, this.#ground, 0, 0);
    write(g, bones, 25, 4, CHALK, LARGE, LEFT);
    write(g, clock, WIDTH - 9, 4, CHALK, LARGE, RIGHT);
    fill(g, 0x28140c, x, y + sink, width, height - 1 - sink);
    fill(g, 0x986010, x + 1, y + 3, width - 2, height - 5);
    bevel(g, isButtonDown ? 0xe0a828 : 0xffcc40, x + 1, y + 1 + sink, width - 2, height - 5, isButtonDown);
    stamp(g, this.#again, x + 6, y + 3 + sink);
  }

  paintNest(g: Graphics, face: number, shell: number, x: number, y: number): void {
    const key = face * SHELLS.length + shell;
    const nest = this.#nests.get(key) ?? nestOf(face, shell);
    this.#nests.set(key, nest);
    stamp(g, nest, x, y);
  }

  /** A raised tool stands on the lines between cells, so that the numbers round it can be read. */
  paintTool(g: Graphics, x: number, y: number, isSign: boolean, isDown: boolean): void {
    [0x28140c, 0xffffff, 0xff3820].forEach((colour, ring) => {
      g.setColor(colour);
      g.drawRoundRect(x - 3 + ring, y - 3 + ring, CELL + 5 - 2 * ring, CELL + 5 - 2 * ring, 8 - ring, 8 - ring);
    });
    if (isSign) stamp(g, this.#sign, x + CELL - 5, y - 7);
    else if (isDown) stamp(g, this.#hammerDown, x + 3, y - 10);
    else stamp(g, this.#hammerUp, x + CELL - 7, y - 6);
  }

  paintShards(g: Graphics, shell: number, x: number, y: number, progress: number): void {
    for (const [dx, dy] of SHARDS) {
      const left = x + 6 + Math.round(dx * progress);
      const top = y + 5 + Math.round((dy + GRAVITY * progress) * progress);
      bevel(g, SHELLS[shell], left, top, 3, 3);
    }
  }
}

/** A picture of one nest. */
export function nestOf(face: number, shell: number): Image {
  return picture(CELL, CELL, (g) => paintFace(g, face, SHELLS[shell % SHELLS.length]));
}

function paintFace(g: Graphics, face: number, colour: number): void {
  if (face === COVERED || face === FLAGGED || face === WRONG_FLAG) {
    paintStraw(g);
    stamp(g, egg(face === COVERED ? colour : mix(colour, HOLLOW, 0.45)), 1, 0);
    if (face !== COVERED) stamp(g, sprite(SIGN), 1, 2);
    if (face === WRONG_FLAG) stamp(g, sprite(CROSS), 1, 2);
    return;
  }
  fill(g, 0x54341c, 0, 0, CELL, CELL);
  g.setColor(face === STRUCK ? 0xe02818 : face === RIGHT_FLAG ? 0x388038 : HOLLOW);
  g.fillRoundRect(0, 0, CELL - 1, CELL - 1, 4, 4);
  if (face === 0) stamp(g, egg(mix(colour, HOLLOW, 0.68), false), 1, 7);
  else if (face < MINE) stamp(g, numeral(face, NUMBER_COLOURS[face - 1], true), 2, 2);
  else stamp(g, sprite(BONE), 1, 1);
  if (face === STRUCK) stamp(g, egg(colour, false), 1, 9);
}

function paintStraw(g: Graphics): void {
  fill(g, STRAW, 0, 0, CELL, CELL);
  for (let y = 0; y < CELL; y++) {
    fill(g, y & 1 ? 0xb08434 : 0x6c481c, (y * 5) % CELL, y, 4, 1);
    fill(g, y & 1 ? 0x6c481c : 0xb08434, ((y * 5 + 8) % CELL) - 2, y, 3, 1);
  }
  fill(g, 0x4c3014, 4, CELL - 2, 8, 2);
}
