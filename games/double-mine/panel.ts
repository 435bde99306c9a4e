/** The panel beside the field: the scores, the mines left, the minimap and the flag of the player to move. */
import type { Graphics, Image } from "candybar";
import type { Board } from "../kit/board.ts";
import { COVERED, MINE } from "../kit/mines/field.ts";
import { bevel, fill, MONO, picture, shade, stamp, write } from "../kit/paint.ts";
import { COLOURS, flag, GRASS, IRON, mine, NIGHT, SAND } from "./art.ts";
import { type Hunt, minesLeft, SIDE } from "./rules.ts";

const X = 144;
const Y = 20;
const WIDTH = 28;
const HEIGHT = 168;
const CARD_HEIGHT = 33;
/** The cards from the top: blue, the mines that nobody has, red. */
const CARD_SEATS = [0, 2, 1];

const MAP_X = X + 2;
const MAP_Y = Y + 104;
const MAP_SIDE = 24;
const FLAG_Y = Y + 137;

/** Where an edge between two cells falls on the minimap. */
function scaled(cells: number): number {
  return Math.floor((cells * MAP_SIDE) / SIDE);
}

export class Panel {
  readonly flags: readonly Image[] = [flag(0), flag(1)];
  readonly #ground = picture(WIDTH, HEIGHT, (g) => {
    fill(g, NIGHT, 0, 0, WIDTH, HEIGHT);
    CARD_SEATS.forEach((seat, card) => {
      const y = 1 + card * CARD_HEIGHT;
      bevel(g, shade(COLOURS[seat] ?? IRON, 0.5), 1, y, WIDTH - 2, CARD_HEIGHT - 1);
      stamp(g, mine(seat), 8, y + 2);
      fill(g, NIGHT, 4, y + 16, WIDTH - 8, 13);
    });
    fill(g, shade(GRASS, -0.35), MAP_X - X, MAP_Y - Y, MAP_SIDE, MAP_SIDE);
    bevel(g, 0xb8d8f0, 1, FLAG_Y - Y - 5, WIDTH - 2, 35, true);
    fill(g, GRASS, 2, FLAG_Y - Y + 24, WIDTH - 4, 5);
  });

  paint(g: Graphics, hunt: Hunt, board: Board): void {
    stamp(g, this.#ground, X, Y);
    CARD_SEATS.forEach((seat, card) => {
      write(g, hunt.found[seat]?.length ?? minesLeft(hunt), X + WIDTH / 2, Y + 17 + card * CARD_HEIGHT, 0xffffff, MONO);
    });
    hunt.view.cells.forEach((seen, cell) => {
      if (seen === COVERED) return;
      const column = cell % SIDE;
      const row = (cell - column) / SIDE;
      const [x, y] = [scaled(column), scaled(row)];
      const colour = seen === MINE ? COLOURS[+hunt.found[1].includes(cell)] : shade(SAND, -0.2);
      fill(g, colour, MAP_X + x, MAP_Y + y, scaled(column + 1) - x, scaled(row + 1) - y);
    });
    g.setColor(0xffffff);
    g.drawRect(MAP_X + scaled(board.left), MAP_Y + scaled(board.top), scaled(board.across) - 1, scaled(board.down) - 1);
    stamp(g, this.flags[hunt.turn], X + 4, FLAG_Y);
  }

  /** If a point is on or beside the minimap, scrolls the board to that place. */
  touch(x: number, y: number, board: Board): void {
    if (x < X || Math.abs(y - MAP_Y - MAP_SIDE / 2) > MAP_SIDE * 0.7) return;
    const first = (pixels: number, cells: number): number => Math.round((pixels * SIDE) / MAP_SIDE - cells / 2);
    board.scrollTo(first(x - MAP_X, board.across), first(y - MAP_Y, board.down));
  }
}
