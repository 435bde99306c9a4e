/** Menus: centred rows, the selected one on a full-width bar in larger type. */
import type { Graphics } from "candybar";
import { direction, isFire } from "./keys.ts";
import { LOGO_HEIGHT } from "./look.ts";
import { wrap } from "./numbers.ts";
import {
  BOLD,
  FOOT,
  fill,
  gradient,
  LARGE,
  LINE,
  MIDDLE,
  messageLines,
  shade,
  WIDTH,
  write,
  writeMessage,
} from "./paint.ts";
import { type Action, Scene, type SceneHost, type SoftKeys, type Touch } from "./scene.ts";
import { TICK } from "./sound.ts";

export interface Item extends Action {
  /** Changes a value: -1 for left, 1 for right. */
  step?(by: number): void;
}

export interface MenuPlan {
  /** Without one, the menu stands under the game's logo. */
  readonly title?: string;
  /** Small print between the title and the rows. */
  readonly text?: string;
  readonly items: readonly Item[];
  readonly selected?: number;
  /** Slides in over the scene below, from the top or the bottom, in place of filling the screen. */
  readonly over?: "top" | "bottom";
  /** The right soft key. It closes the menu unless this says otherwise. */
  readonly back?: Action | null;
}

const TITLE_HEIGHT = 24;
const MOST_ROW_HEIGHT = 20;
const SLIDE_MS = 200;
/** A tap this near the left edge steps a value down. */
const ARROW_WIDTH = 30;

export class Menu extends Scene {
  readonly #plan: MenuPlan;
  readonly #rowHeight: number;
  /** Where the small print and the first row start. */
  readonly #textTop: number;
  readonly #rowsTop: number;
  #selected: number;
  #pressed = -1;

  constructor(app: SceneHost, plan: MenuPlan) {
    super(app);
    const count = plan.items.length;
    const head = plan.title ? TITLE_HEIGHT : LOGO_HEIGHT;
    this.#plan = plan;
    this.#selected = plan.selected ?? 0;
    const textHeight = plan.text ? messageLines(plan.text).length * LINE + 6 : 0;
    const room = FOOT - 4 - head - textHeight;
    this.#rowHeight = Math.min(plan.over ? 17 : MOST_ROW_HEIGHT, Math.floor(room / count));
    const spare = room - this.#rowHeight * count;
    this.#textTop = head + (plan.over === "top" ? 0 : plan.over ? spare : (spare >> 1) + 1);
    this.#rowsTop = this.#textTop + textHeight;
  }

  override shown(): void {
    if (this.#plan.over) this.animate(SLIDE_MS);
  }

  override softKeys(): SoftKeys {
    const { back = this.app.back } = this.#plan;
    return [{ label: "Select", act: () => this.#choose() }, back];
  }

  override key(key: number): void {
    const [dx, dy] = direction(key) ?? [0, 0];
    if (isFire(key)) this.#choose();
    else if (dy) this.#select(wrap(this.#selected + dy, this.#plan.items.length));
    else if (dx) this.#step(dx);
  }

  override touch(touch: Touch, x: number, y: number): void {
    const row = Math.floor((y - this.#rowsTop) / this.#rowHeight);
    const item = this.#plan.items[row];
    if (item) this.#selected = row;
    if (touch === "press") this.#pressed = row;
    if (touch !== "release" || !item || row !== this.#pressed) return;
    this.#pressed = -1;
    if (item.step && x < ARROW_WIDTH) this.#step(-1);
    else this.#choose();
  }

  override paint(g: Graphics): void {
    const { app } = this;
    const { look } = app;
    const { title, text, items, over } = this.#plan;
    const top = this.#textTop - TITLE_HEIGHT;
    const height = this.#rowsTop + items.length * this.#rowHeight + 4 - top;
    const away = 1 - this.progress;
    const slide = Math.round(away * away * (over === "top" ? -height : height));
    if (over) {
      app.paintUnder(g, this);
      g.translate(0, slide);
      fill(g, look.accent, 0, top, WIDTH, height);
      fill(g, look.panel, 0, top + 1, WIDTH, height - 2);
      write(g, title ?? "", MIDDLE, top + 4, look.accent, LARGE);
    } else {
      app.paintBackdrop(g, title);
    }
    if (text) writeMessage(g, text, this.#textTop, look);
    items.forEach((item, row) => {
      this.#paintRow(g, item, row);
    });
    g.translate(0, -slide);
  }

  #paintRow(g: Graphics, item: Item, row: number): void {
    const { look } = this.app;
    const middle = this.#rowsTop + row * this.#rowHeight + (this.#rowHeight >> 1);
    if (row !== this.#selected) {
      write(g, item.label, MIDDLE, middle - 6, look.ink, BOLD);
      return;
    }
    fill(g, shade(look.bar, -0.5), 0, middle - 9, WIDTH, 19);
    gradient(g, shade(look.bar, 0.35), look.bar, 0, middle - 9, WIDTH, 18);
    write(g, item.label, MIDDLE, middle - 8, look.barInk, LARGE);
    if (item.step) paintArrows(g, look.barInk, middle, MIDDLE - 3);
  }

  #select(row: number): void {
    this.#selected = row;
    this.app.sound(TICK);
  }

  #step(by: number): void {
    const item = this.#plan.items[this.#selected];
    if (!item.step) return;
    item.step(by);
    this.app.sound(TICK);
  }

  #choose(): void {
    this.#plan.items[this.#selected].act();
    this.app.sound(TICK);
  }
}

/** Arrows that point left and right, with their tips `reach` from the middle of the screen. */
export function paintArrows(g: Graphics, colour: number, y: number, reach: number): void {
  for (let column = 0; column < 4; column++) {
    fill(g, colour, MIDDLE - reach + column, y - column, 1, column * 2 + 1);
    fill(g, colour, MIDDLE + reach - column - 1, y - column, 1, column * 2 + 1);
  }
}
