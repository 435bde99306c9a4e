/** Paints a line game: its board, stones and marks, in the game's own theme. */
import type { Graphics, Image } from "candybar";
import type { Layout } from "../board.ts";
import { art, BOLD, FOOT, fill, MIDDLE, picture, RIGHT, SMALL, stamp, WIDTH, write } from "../paint.ts";
import type { Tune } from "../sound.ts";

/** Black is 0 and white is 1. */
export type Colour = 0 | 1;

export const COLOUR_NAMES = ["Black", "White"] as const;

type ByColour<Value> = readonly [black: Value, white: Value];

export interface Theme {
  readonly layout: Layout;
  /** The number of the first row and column, if the board labels them. */
  readonly firstLabel?: number;
  /** Stones that fill a cell, and the small ones that show in the cursor whose turn it is. */
  readonly stones: ByColour<Image>;
  readonly tokens: ByColour<Image>;
  readonly clicks: ByColour<Tune>;
  /** The heading's text. */
  readonly ink: number;
  readonly cursor: number;
  /** Marks the last move and the winning line. */
  readonly mark: number;
  /** Paints the screen above the soft keys, with an empty board and an empty heading. It is called once. */
  ground(g: Graphics): void;
}

const HEADING_MIDDLE = 9;
const DROP_PIXELS = 5;
const DARK = 0x181010;
const LIGHT = 0xffffff;

/** The digits 0 to 9, three pixels wide, so that two fit on a stone. */
const DIGITS = [
  "ooo o.o o.o o.o ooo",
  ".o. oo. .o. .o. ooo",
  "ooo ..o ooo o.. ooo",
  "ooo ..o .oo ..o ooo",
  "o.o o.o ooo ..o ..o",
  "ooo o.. ooo ..o ooo",
  "ooo o.. ooo o.o ooo",
  "ooo ..o .o. .o. .o.",
  "ooo o.o ooo o.o ooo",
  "ooo o.o ooo ..o ooo",
];

export class Table {
  readonly theme: Theme;
  readonly #ground: Image;
  readonly #digits = [LIGHT, DARK].map((o) => DIGITS.map((rows) => art(rows, { o })));

  constructor(theme: Theme) {
    this.theme = theme;
    this.#ground = picture(WIDTH, FOOT, (g) => theme.ground(g));
  }

  /** The middle of a cell, on the screen. */
  centre(cell: number): readonly [x: number, y: number] {
    const { x, y, cell: side, columns } = this.theme.layout;
    return [x + (cell % columns) * side + (side >> 1), y + Math.floor(cell / columns) * side + (side >> 1)];
  }

  paintGround(g: Graphics): void {
    stamp(g, this.#ground, 0, 0);
  }

  /** The heading: a stone if there is one to show, a few words, and a note at the right. */
  paintHeading(g: Graphics, colour: Colour | null, text: string, note: string): void {
    const { stones, ink } = this.theme;
    if (colour !== null) stampCentred(g, stones[colour], 11, HEADING_MIDDLE);
    write(g, text, MIDDLE, 2, ink, BOLD);
    write(g, note, WIDTH - 4, 2, ink, SMALL, RIGHT);
  }

  /** The stones of some moves. The last is still falling until `landed` reaches 1. */
  paintStones(g: Graphics, moves: readonly number[], first: Colour, landed = 1): void {
    moves.forEach((cell, at) => {
      const [x, y] = this.centre(cell);
      const height = at === moves.length - 1 ? Math.round(DROP_PIXELS * (1 - landed * landed)) : 0;
      stampCentred(g, this.theme.stones[first ^ (at % 2)], x, y - height);
    });
  }

  /** Writes the last two digits of each move's number on its stone. */
  paintNumbers(g: Graphics, moves: readonly number[], first: Colour): void {
    moves.forEach((cell, at) => {
      const [x, y] = this.centre(cell);
      const digits = [...`${at + 1}`.slice(-2)];
      const colour = first ^ (at % 2);
      fill(g, colour ? LIGHT : DARK, x - 3, y - 3, 7, 7);
      digits.forEach((digit, place) => {
        stamp(g, this.#digits[colour][Number(digit)], x + 1 - 2 * digits.length + 4 * place, y - 2);
      });
    });
  }

  /** A small diamond on the last stone. */
  paintLast(g: Graphics, cell: number): void {
    const [x, y] = this.centre(cell);
    for (let row = -2; row <= 2; row++) {
      fill(g, this.theme.mark, x - 2 + Math.abs(row), y + row, 5 - 2 * Math.abs(row), 1);
    }
  }

  /** Rings the stones of a winning line and strikes them through, from one end as far as `share` of its length. */
  paintLine(g: Graphics, line: readonly number[], share = 1): void {
    const { mark, layout } = this.theme;
    const reach = (layout.cell >> 1) + 1;
    const reached = line.slice(0, Math.ceil(line.length * share)).map((cell) => this.centre(cell));
    if (reached.length === 0) return;
    g.setColor(mark);
    for (const [x, y] of reached) g.drawArc(x - reach, y - reach, 2 * reach, 2 * reach, 0, 360);
    const [fromX, fromY] = reached[0];
    const [toX, toY] = reached[reached.length - 1];
    for (const side of [-1, 0, 1]) {
      g.drawLine(fromX + side, fromY, toX + side, toY);
      g.drawLine(fromX, fromY + side, toX, toY + side);
    }
  }

  /** Lines across the board through a cell, which show where it is even under a finger. */
  paintSights(g: Graphics, cell: number): void {
    const { cursor, layout } = this.theme;
    const [x, y] = this.centre(cell);
    fill(g, cursor, layout.x, y, layout.columns * layout.cell, 1);
    fill(g, cursor, x, layout.y, 1, layout.rows * layout.cell);
  }

  /** Four corners round a cell, and in it a token of the colour that would be played there. */
  paintCursor(g: Graphics, cell: number, token: Colour | null): void {
    const { cursor, layout, tokens } = this.theme;
    const [x, y] = this.centre(cell);
    const near = -(layout.cell >> 1) - 1;
    const far = near + layout.cell;
    if (token !== null) stampCentred(g, tokens[token], x, y);
    for (const dx of [near, far]) {
      for (const dy of [near, far]) {
        fill(g, cursor, x + dx - (dx < 0 ? 0 : 3), y + dy, 5, 2);
        fill(g, cursor, x + dx, y + dy - (dy < 0 ? 0 : 3), 2, 5);
      }
    }
  }
}

/** A stone's picture may have a shadow to its right and below, which rounding down leaves out of its middle. */
function stampCentred(g: Graphics, image: Image, x: number, y: number): void {
  stamp(g, image, x - ((image.getWidth() - 1) >> 1), y - ((image.getHeight() - 1) >> 1));
}
