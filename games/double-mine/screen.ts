/** Double Mine's playing screen. */
import { Alert, Display, type Graphics, type Image, type Random, type Task } from "candybar";
import type { App } from "../kit/app.ts";
import type { Layout } from "../kit/board.ts";
import { Match } from "../kit/match.ts";
import type { Level, Seat } from "../kit/match-rules.ts";
import { COVERED, MINE } from "../kit/mines/field.ts";
import { BOLD, FOOT, fill, gradient, MIDDLE, shade, stamp, WIDTH, write } from "../kit/paint.ts";
import type { Result } from "../kit/play.ts";
import type { Touch } from "../kit/scene.ts";
import type { Tune } from "../kit/sound.ts";
import { CELL, COLOURS, createTiles, GOLD, IRON, NIGHT } from "./art.ts";
import { trophy } from "./look.ts";
import { chooseDig } from "./opponent.ts";
import { Panel } from "./panel.ts";
import { type Hunt, RULES, SIDE, SIZE } from "./rules.ts";

const LAYOUT: Layout = {
  x: 4,
  y: 20,
  cell: CELL,
  columns: SIDE,
  rows: SIDE,
  window: [10, 12],
  cursor: [8, 8],
  corner: [3, 3],
};

const NAMES = ["Player1", "Player2"] as const;
const SIDES = ["Blue", "Red"] as const;
const FRAME_TOP = 17;
const DIG_MS = 260;

const FOUND: Tune = [79, 50, 84, 50, 91, 110];
const MISSED: Tune = [55, 35, 50, 60];
const CLEARING: Tune = [67, 40, 62, 40, 59, 40, 55, 40, 50, 90];

export class HuntScreen extends Match<Hunt> {
  readonly #tiles = createTiles();
  readonly #panel = new Panel();
  /** Whether the pointer went down on the panel, where it works the map. */
  #isOnPanel = false;

  constructor(app: App) {
    super(app, RULES);
  }

  override paint(g: Graphics): void {
    const { state, board } = this;
    const colour = !this.inProgress && RULES.winner(state) === null ? IRON : COLOURS[state.turn];
    gradient(g, shade(colour, -0.45), shade(colour, -0.75), 0, 0, WIDTH, FRAME_TOP);
    write(g, this.status, MIDDLE, 2, 0xffffff, BOLD);
    fill(g, colour, 0, FRAME_TOP, WIDTH, FOOT - FRAME_TOP);
    fill(g, shade(colour, 0.45), 0, FRAME_TOP, WIDTH, 1);
    fill(g, shade(colour, -0.45), 0, FOOT - 2, WIDTH, 2);
    // A clearing spreads outwards from the spade.
    const unshown = new Set(state.opened.slice(1 + state.opened.length * this.progress));
    board.paint(
      g,
      (cell, x, y) => stamp(g, this.#tile(cell, unshown.has(cell)), x, y),
      () => this.#paintMarks(g),
    );
    this.#panel.paint(g, state, board);
    board.paintCursor(g, colour);
    this.app.paintFoot(g);
    this.#paintRace(g);
    this.paintNotes(g);
  }

  override touch(touch: Touch, x: number, y: number): void {
    super.touch(touch, x, y);
    if (touch === "press") this.#isOnPanel = !this.board.isPressed;
    if (this.#isOnPanel && (touch === "press" || touch === "drag")) this.#panel.touch(x, y, this.board);
  }

  protected twin(): HuntScreen {
    return new HuntScreen(this.app);
  }

  protected layout(): Layout {
    return LAYOUT;
  }

  protected think(hunt: Hunt, level: Level, random: Random): Task<number> {
    return chooseDig(hunt.view, level, random);
  }

  protected override moved(cell: number): void {
    const { view, opened } = this.state;
    this.app.sound(view.cells[cell] === MINE ? FOUND : opened.length > 1 ? CLEARING : MISSED);
    this.animate(DIG_MS);
  }

  protected get side(): string | null {
    return this.seat === null ? null : SIDES[this.seat];
  }

  protected seatName(seat: Seat): string {
    return NAMES[seat];
  }

  protected describe(cell: number): string {
    const { view, found } = this.state;
    const seen = view.cells[cell];
    return seen === COVERED ? "covered" : seen === MINE ? `${SIDES[+found[1].includes(cell)]} mine` : `${seen}`;
  }

  protected override report(): (string | undefined)[] {
    const { opened, last } = this.state;
    const [cell] = opened;
    const more = opened.length > 1 ? `, and ${opened.length - 1} more cells opened` : "";
    const digger = this.nameOf(last[0] === cell ? 0 : 1);
    const dug = opened.length > 0 ? `${digger} dug ${this.placeOf(cell)}: ${this.describe(cell)}${more}` : "";
    return [dug, this.#scores().join(", "), ...super.report()];
  }

  protected result(): Result {
    return { title: this.status, text: this.#scores().join("\n"), cells: [this.board.cursor] };
  }

  /** The Alert comes first. It returns to the final field, from which the result menu can be called up. */
  protected override announce(isSudden: boolean): void {
    if (!isSudden) {
      super.announce(false);
      return;
    }
    const { app } = this;
    const display = Display.getDisplay(app.midlet);
    const text = [this.status, ...this.#scores()].join("\n");
    const alert = new Alert("Double Mine", text, trophy(RULES.winner(this.state)), null);
    alert.setTimeout(Alert.FOREVER);
    alert.setCommandListener({
      commandAction(): void {
        if (!app.tail.swallows()) display.setCurrent(app);
      },
    });
    app.tail.begin(true);
    display.setCurrent(alert);
  }

  #scores(): string[] {
    return ([0, 1] as const).map((seat) => `${this.nameOf(seat)}: ${this.state.found[seat].length}`);
  }

  #tile(cell: number, unshown: boolean): Image {
    const { field, view, found } = this.state;
    const { turf, numbers, mines } = this.#tiles;
    const seen = view.cells[cell];
    if (seen === MINE) return mines[+found[1].includes(cell)];
    if (seen !== COVERED && !unshown) return numbers[seen];
    if (field.cells[cell] === MINE && !this.inProgress) return mines[2];
    return turf[(cell + Math.floor(cell / SIDE)) % 2];
  }

  /** Marks blue's last dig at its top left corner and red's at its bottom right, and throws sparks from a new mine. */
  #paintMarks(g: Graphics): void {
    const { last, opened, view } = this.state;
    last.forEach((cell, seat) => {
      if (cell < 0) return;
      const [left, top] = this.board.place(cell);
      const [x, y] = [left + seat * (CELL - 1), top + seat * (CELL - 1)];
      const leg = seat ? -5 : 5;
      g.setColor(COLOURS[seat]);
      g.drawRect(left, top, CELL - 1, CELL - 1);
      g.fillTriangle(x, y, x + leg, y, x, y + leg);
    });
    if (this.progress === 1 || view.cells[opened[0]] !== MINE) return;
    const [x, y] = this.board.place(opened[0]);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const reach = (9 + 12 * this.progress) * (dx && dy ? 0.75 : 1);
        if (dx || dy) fill(g, dx && dy ? 0xffffff : GOLD, (x + 6 + dx * reach) | 0, (y + 6 + dy * reach) | 0, 3, 3);
      }
    }
  }

  /** A bar with a pixel for each mine, which the players fill from its two ends. Passing the middle wins. */
  #paintRace(g: Graphics): void {
    const [blue, red] = this.state.found.map((mines) => mines.length);
    const x = MIDDLE - SIZE.mines / 2;
    const y = FOOT + 5;
    fill(g, IRON, x - 1, y - 1, SIZE.mines + 2, 8);
    fill(g, NIGHT, x, y, SIZE.mines, 6);
    fill(g, COLOURS[0], x, y, blue, 6);
    fill(g, COLOURS[1], x + SIZE.mines - red, y, red, 6);
    for (const top of [y - 3, y + 6]) fill(g, GOLD, MIDDLE - 1, top, 2, 3);
  }
}
