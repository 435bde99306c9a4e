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
  HEIGHT,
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
  /**
   * Slides in over the scene below, in place of filling the screen. These rows of that scene stay in view: the menu
   * comes from the top or the bottom, whichever is less in their way, and pushes the scene aside if it must.
   */
  readonly over?: readonly [top: number, bottom: number];
  /** The right soft key. It closes the menu unless this says otherwise. */
  readonly back?: Action | null;
}

const TITLE_HEIGHT = 24;
const MOST_ROW_HEIGHT = 20;
const SLIDE_MS = 200;
/** A tap this near an edge steps a value down or up. */
const ARROW_WIDTH = 30;

/** Where the parts of a menu are. */
interface Measures {
  readonly textTop: number;
  readonly rowsTop: number;
  readonly rowHeight: number;
  /** For a menu over a scene: its height, its top, and how far down it pushes the scene. */
  readonly height: number;
  readonly top: number;
  readonly push: number;
}

function measure({ title, text, items, over }: MenuPlan): Measures {
  const head = title ? TITLE_HEIGHT : LOGO_HEIGHT;
  const textHeight = text ? messageLines(text).length * LINE + 6 : 0;
  const room = FOOT - 4 - head - textHeight;
  const rowHeight = Math.min(over ? 17 : MOST_ROW_HEIGHT, Math.floor(room / items.length));
  const spare = room - rowHeight * items.length;
  const height = FOOT - spare;
  const down = over ? Math.max(0, height - over[0]) : 0;
  const up = over ? Math.max(0, over[1] - spare) : 0;
  const top = down > up ? spare : 0;
  const textTop = head + (over ? top : (spare >> 1) + 1);
  return { textTop, rowsTop: textTop + textHeight, rowHeight, height, top, push: top ? -up : down };
}

export class Menu extends Scene {
  /** Asked afresh each time, since news from a link changes a menu while it is open. */
  readonly #plan: () => MenuPlan;
  #selected: number;
  #pressed = -1;

  constructor(app: SceneHost, plan: () => MenuPlan) {
    super(app);
    this.#plan = plan;
    this.#selected = plan().selected ?? 0;
  }

  get #item(): Item {
    const { items } = this.#plan();
    this.#selected = Math.min(this.#selected, items.length - 1);
    return items[this.#selected];
  }

  override shown(): void {
    if (this.#plan().over) this.animate(SLIDE_MS);
  }

  override softKeys(): SoftKeys {
    const { back = this.app.back } = this.#plan();
    return [{ label: "Select", act: () => this.#choose() }, back];
  }

  speech(): (string | undefined)[] {
    const { title, text } = this.#plan();
    return [title, text, this.#item.label];
  }

  override key(key: number): void {
    const [dx, dy] = direction(key) ?? [0, 0];
    if (isFire(key)) this.#choose();
    else if (dy) this.#select(wrap(this.#selected + dy, this.#plan().items.length));
    else if (dx) this.#step(dx);
  }

  override touch(touch: Touch, x: number, y: number): void {
    const plan = this.#plan();
    const { rowsTop, rowHeight } = measure(plan);
    const row = Math.floor((y - rowsTop) / rowHeight);
    const item = plan.items[row];
    if (item) this.#selected = row;
    if (touch === "press") this.#pressed = row;
    if (touch !== "release" || !item || row !== this.#pressed) return;
    this.#pressed = -1;
    if (item.step && Math.min(x, WIDTH - x) < ARROW_WIDTH) this.#step(Math.sign(x - MIDDLE));
    else this.#choose();
  }

  override wheel(dx: number, dy: number): void {
    this.#step(dx - dy);
  }

  override paint(g: Graphics): void {
    const { app } = this;
    const { look } = app;
    const plan = this.#plan();
    const { title, text, items, over } = plan;
    const { textTop, rowsTop, rowHeight, height, top, push } = measure(plan);
    const away = (1 - this.progress) * (1 - this.progress);
    const slide = Math.round(away * (top ? height : -height));
    if (over) {
      this.#paintUnder(g, Math.round(push * (1 - away)));
      g.translate(0, slide);
      fill(g, look.accent, 0, top, WIDTH, height);
      fill(g, look.panel, 0, top + 1, WIDTH, height - 2);
      write(g, title ?? "", MIDDLE, top + 4, look.accent, LARGE);
    } else {
      app.paintBackdrop(g, title);
    }
    if (text) writeMessage(g, text, textTop, look);
    items.forEach((item, row) => {
      this.#paintRow(g, item, row, rowsTop + row * rowHeight + (rowHeight >> 1));
    });
    g.translate(0, -slide);
  }

  #paintUnder(g: Graphics, push: number): void {
    g.translate(0, push);
    this.app.paintUnder(g, this);
    g.translate(0, -push);
    g.setClip(0, 0, WIDTH, HEIGHT);
    this.app.paintFoot(g);
  }

  #paintRow(g: Graphics, item: Item, row: number, middle: number): void {
    const { look } = this.app;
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
    const item = this.#item;
    if (!item.step) return;
    item.step(by);
    this.app.sound(TICK);
  }

  #choose(): void {
    this.#item.act();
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
