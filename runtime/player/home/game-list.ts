/** The scrolling list of games, and how keys and touches move through it. Its last row adds a game, and its first may find one. */
import { Canvas, FullCanvas, type Graphics } from "candybar";
import { BAR_TOP, LIST_TOP, paintFrame, paintRow, paintRule, ROW_HEIGHT, VISIBLE_ROWS } from "./look.ts";
import type { Shelf, Verb } from "./protocol.ts";

/** The letters on the keys 2 to 9. */
const LETTERS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
/** A touch that moves further than this scrolls, and is no longer a tap. */
const TAP_SLACK = 6;

export class GameList extends FullCanvas {
  readonly #names: readonly string[];
  readonly #request: (verb: Verb, index: number) => void;
  readonly #shelf: Shelf;
  /** The row of the first game. */
  readonly #first: number;
  readonly #rows: number;
  #selected = 0;
  #top = 0;
  #touch = { y: 0, top: 0, dragged: false };

  constructor(names: readonly string[], selected: number, shelf: Shelf, request: (verb: Verb, index: number) => void) {
    super();
    this.#names = names;
    this.#request = request;
    this.#shelf = shelf;
    this.#first = shelf.find ? 1 : 0;
    this.#rows = this.#first + names.length + 1;
    this.#scrollTo(shelf.top ?? 0);
    this.#select(this.#first + selected);
  }

  protected override paint(g: Graphics): void {
    const { builds, recent } = this.#shelf;
    const names = this.#names;
    paintFrame(g, this.#selected - this.#first, names.length, this.#top, this.#rows);
    for (let row = this.#top; row < Math.min(this.#rows, this.#top + VISIBLE_ROWS); row++) {
      const game = row - this.#first;
      const y = LIST_TOP + (row - this.#top) * ROW_HEIGHT;
      if (recent && game === recent) paintRule(g, y);
      paintRow(g, game, names[game], builds?.[game] ?? 1, y, row === this.#selected);
    }
  }

  protected override keyPressed(code: number): void {
    if (code === FullCanvas.KEY_SOFTKEY1) this.#ask("options");
    else if (code === FullCanvas.KEY_SOFTKEY2) this.#request("settings", 0);
    else if (this.getGameAction(code) === Canvas.FIRE && !this.#spells(code)) this.#ask("play");
    else this.keyRepeated(code);
  }

  protected override keyRepeated(code: number): void {
    const action = this.getGameAction(code);
    const rows = this.#rows;
    const selected = this.#selected;
    if (this.#spells(code)) this.#jump(LETTERS[code - Canvas.KEY_NUM2]);
    else if (action === Canvas.UP) this.#select((selected + rows - 1) % rows);
    else if (action === Canvas.DOWN) this.#select((selected + 1) % rows);
    else if (action === Canvas.LEFT) this.#select(selected - VISIBLE_ROWS);
    else if (action === Canvas.RIGHT) this.#select(selected + VISIBLE_ROWS);
  }

  protected override pointerPressed(_x: number, y: number): void {
    this.#touch = { y, top: this.#top, dragged: false };
    if (this.#rowAt(y) >= 0) this.#select(this.#rowAt(y));
  }

  protected override pointerDragged(_x: number, y: number): void {
    const touch = this.#touch;
    touch.dragged ||= Math.abs(y - touch.y) > TAP_SLACK;
    this.#scrollTo(touch.top + Math.round((touch.y - y) / ROW_HEIGHT));
    this.#select(Math.max(this.#top, Math.min(this.#selected, this.#top + VISIBLE_ROWS - 1)));
  }

  protected override pointerReleased(x: number, y: number): void {
    if (this.#touch.dragged) return;
    if (y >= BAR_TOP) this.keyPressed(x < this.getWidth() / 2 ? FullCanvas.KEY_SOFTKEY1 : FullCanvas.KEY_SOFTKEY2);
    else if (this.#rowAt(y) === this.#selected) this.#ask("play");
  }

  protected override pointerMoved(_x: number, y: number): void {
    const row = this.#rowAt(y);
    if (row >= 0 && row !== this.#selected) this.#select(row);
  }

  /** The list moves under the selection, which thus stays under the mouse. At the list's end the selection moves. */
  protected override pointerWheel(_x: number, notches: number): void {
    this.#scrollTo(this.#top + notches);
    this.#select(this.#selected + notches);
  }

  protected override pointerCancelled(): void {}

  protected override pointerSecondary(_x: number, y: number): void {
    if (this.#rowAt(y) < 0) return;
    this.#touch.dragged = true;
    this.#select(this.#rowAt(y));
    this.#ask("options");
  }

  /** In a list of several pages the digits find games by their first letter. In a short one they are the joystick. */
  #spells(code: number): boolean {
    return this.#rows > 3 * VISIBLE_ROWS && code >= Canvas.KEY_NUM2 && code <= Canvas.KEY_NUM9;
  }

  #jump(letters: string): void {
    for (let step = 1; step < this.#rows; step++) {
      const row = (this.#selected + step) % this.#rows;
      if (letters.includes(this.#names[row - this.#first]?.[0]?.toLowerCase() ?? "-")) {
        this.#select(row);
        return;
      }
    }
  }

  #scrollTo(top: number): void {
    this.#top = Math.max(0, Math.min(top, this.#rows - VISIBLE_ROWS));
  }

  #rowAt(y: number): number {
    const row = this.#top + Math.floor((y - LIST_TOP) / ROW_HEIGHT);
    return y >= LIST_TOP && row < Math.min(this.#rows, this.#top + VISIBLE_ROWS) ? row : -1;
  }

  #select(row: number): void {
    this.#selected = Math.max(0, Math.min(row, this.#rows - 1));
    this.#top = Math.min(this.#selected, Math.max(this.#top, this.#selected - VISIBLE_ROWS + 1));
    this.repaint();
  }

  #ask(verb: Verb): void {
    const game = this.#selected - this.#first;
    if (this.#top > 0) this.#request("top", this.#top);
    this.#request(game < 0 ? "find" : game < this.#names.length ? verb : "add", game);
  }
}
