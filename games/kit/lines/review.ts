/** Steps through a game's moves, with each stone numbered. It changes nothing. */
import type { Graphics } from "candybar";
import type { App } from "../app.ts";
import { direction, isFire, STAR } from "../keys.ts";
import { paintArrows } from "../menu.ts";
import { clamp } from "../numbers.ts";
import { FOOT, MIDDLE, write } from "../paint.ts";
import { Scene, type SoftKeys, type Touch } from "../scene.ts";
import { placeOf } from "../speech.ts";
import type { Board } from "./rules.ts";
import { COLOUR_NAMES, type Colour, type Table } from "./table.ts";

export class Review extends Scene<App> {
  readonly #table: Table;
  readonly #board: Board;
  readonly #first: Colour;
  /** How many moves are shown. */
  #count: number;

  constructor(app: App, table: Table, board: Board, first: Colour) {
    super(app);
    this.#table = table;
    this.#board = board;
    this.#first = first;
    this.#count = board.moves.length;
  }

  override softKeys(): SoftKeys {
    const end = this.#board.moves.length;
    const jump =
      this.#count > 0 ? { label: "Start", act: () => this.#show(0) } : { label: "End", act: () => this.#show(end) };
    return [jump, this.app.back];
  }

  speech(): string[] {
    const { moves, size } = this.#board;
    const cell = moves[this.#count - 1];
    if (cell === undefined) return ["The empty board"];
    const place = placeOf(cell, size, this.#table.theme.firstLabel);
    return [`Move ${this.#count} of ${moves.length}: ${COLOUR_NAMES[this.#colourOf(this.#count)]}. ${place}`];
  }

  override wheel(dx: number, dy: number): void {
    this.#show(this.#count + dx + dy);
  }

  override key(key: number, repeated: boolean): void {
    const [dx, dy] = direction(key) ?? [0, 0];
    if (key === STAR && !repeated) this.app.close();
    else if (isFire(key)) this.#show((this.#count + 1) % (this.#board.moves.length + 1));
    else this.#show(this.#count + (dx || dy * this.#board.moves.length));
  }

  override touch(touch: Touch, x: number): void {
    if (touch === "release") this.#show(this.#count + (x < MIDDLE ? -1 : 1));
  }

  override paint(g: Graphics): void {
    const table = this.#table;
    const { moves, lines } = this.#board;
    const shown = moves.slice(0, this.#count);
    table.paintGround(g);
    table.paintHeading(
      g,
      shown.length > 0 ? this.#colourOf(shown.length) : null,
      `Move ${shown.length} of ${moves.length}`,
      "",
    );
    table.paintStones(g, shown, this.#first);
    if (shown.length === moves.length) for (const line of lines) table.paintLine(g, line);
    table.paintNumbers(g, shown, this.#first);
    if (shown.length > 0) table.paintCursor(g, shown[shown.length - 1], null);
    this.app.paintFoot(g);
    write(g, "Step", MIDDLE, FOOT + 1, this.app.look.ink);
    paintArrows(g, this.app.look.accent, FOOT + 7, 22);
  }

  /** The colour of a move, counting from 1. */
  #colourOf(move: number): Colour {
    return move % 2 === this.#first ? 1 : 0;
  }

  #show(wanted: number): void {
    const count = clamp(wanted, 0, this.#board.moves.length);
    if (count !== this.#count) this.app.sound(this.#table.theme.clicks[this.#colourOf(count)]);
    this.#count = count;
  }
}
