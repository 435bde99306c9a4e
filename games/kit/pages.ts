/** Pages of text to leaf through: the help and the scores. */
import type { Graphics } from "candybar";
import { direction, isFire } from "./keys.ts";
import { paintArrows } from "./menu.ts";
import { clamp, wrap } from "./numbers.ts";
import { BOLD, bevel, FOOT, LEFT, LINE, MIDDLE, RIGHT, SMALL, textWidth, WIDTH, wrapText, write } from "./paint.ts";
import { Scene, type SceneHost, type SoftKeys, type Touch } from "./scene.ts";

/** Long text runs on to further pages. A line with tabs in it is a row of a table. */
export type Page = readonly [title: string, text: string, picture?: Picture];

/** Paints under a page's text, where y = 0 is the top of the room that the text has left. */
type Picture = (g: Graphics) => void;

const LINES_ON_A_PAGE = 12;
const TOP = 30;
const MARGIN = 9;
const COLUMN_GAP = 7;

export class Pages extends Scene {
  readonly #pages: (readonly [title: string, lines: string[], picture?: Picture])[] = [];
  #at = 0;

  constructor(app: SceneHost, pages: readonly Page[]) {
    super(app);
    for (const [title, text, picture] of pages) {
      const lines = text
        .split("\n")
        .flatMap((line) => (line.includes("\t") ? line : wrapText(line, WIDTH - 2 * MARGIN)));
      while (lines.length > 0) {
        this.#pages.push([title, lines.splice(0, LINES_ON_A_PAGE), lines.length > 0 ? undefined : picture]);
        if (lines[0] === "") lines.shift();
      }
    }
  }

  override softKeys(): SoftKeys {
    const { back } = this.app;
    return [this.#isLast() ? { ...back, label: "OK" } : { label: "Next", act: () => this.#turn(1) }, back];
  }

  speech(): string[] {
    const [title, lines] = this.#pages[this.#at];
    return [title, lines.map((line) => line.replace(/\t(.*)/, ": $1.")).join(" ")];
  }

  override wheel(dx: number, dy: number): void {
    this.#at = clamp(this.#at + Math.sign(dx + dy), 0, this.#pages.length - 1);
  }

  override key(key: number): void {
    const step = direction(key);
    if (step) this.#turn(step[0] || step[1]);
    else if (isFire(key)) this.softKeys()[0]?.act();
  }

  override touch(touch: Touch, x: number): void {
    if (touch === "release") this.#turn(x < MIDDLE ? -1 : 1);
  }

  override paint(g: Graphics): void {
    const { look } = this.app;
    const [title, lines, picture] = this.#pages[this.#at];
    this.app.paintBackdrop(g, title);
    bevel(g, look.panel, 4, TOP - 4, WIDTH - 8, LINES_ON_A_PAGE * LINE + 8, true);
    lines.forEach((line, row) => {
      const y = TOP + row * LINE;
      const [first, ...cells] = line.split("\t");
      const isRow = cells.length > 0;
      write(g, first, MARGIN, y, isRow ? look.accent : look.ink, isRow ? BOLD : SMALL, LEFT);
      let x = WIDTH - MARGIN;
      for (let column = cells.length; column > 0; column--) {
        write(g, cells[column - 1], x, y, look.ink, SMALL, RIGHT);
        // A column is as wide as its widest cell.
        x -= COLUMN_GAP + Math.max(...lines.map((other) => textWidth(other.split("\t")[column] ?? "")));
      }
    });
    const below = TOP + lines.length * LINE;
    g.translate(0, below);
    picture?.(g);
    g.translate(0, -below);
    if (this.#pages.length < 2) return;
    write(g, `${this.#at + 1}/${this.#pages.length}`, MIDDLE, FOOT + 1, look.ink);
    paintArrows(g, look.accent, FOOT + 7, 22);
  }

  #isLast(): boolean {
    return this.#at === this.#pages.length - 1;
  }

  #turn(by: number): void {
    this.#at = wrap(this.#at + by, this.#pages.length);
  }
}
