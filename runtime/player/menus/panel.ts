/** Shows the page's menus over the phone's display. They work by the phone's keys, Tab, a mouse or a finger. */
import { byId, element } from "../dom.ts";
import type { Control } from "../input/controls.ts";
import { notifyError } from "../notices.ts";
import type { Overlay, Pace } from "../pace.ts";
import "./styles.ts";

export interface Row {
  readonly label: string;
  /** Shown at the right. */
  readonly value?: string;
  /** Shown in small type under the label. */
  readonly detail?: string;
  /** The address of an image, shown at the left. */
  readonly picture?: string;
  /** Makes the row a switch. */
  readonly checked?: boolean;
  /** A field that stands in the row and takes its focus. */
  readonly input?: HTMLInputElement;
  /** Fire, or a click. */
  run?(): unknown;
  /** The left soft key, which then reads "Options", or a right click. */
  options?(): unknown;
  /** Left (-1) or right (1). */
  step?(direction: number): void;
}

export interface Page {
  readonly title: string;
  readonly text?: string;
  readonly rows: readonly Row[];
  /** The row to start on, or -1 for none. */
  readonly first?: number;
  /** Stands between the text and the rows. Whoever made it may change it in place. */
  readonly figure?: HTMLElement;
  /** Takes the phone's digit keys, which otherwise move about and choose. */
  digit?(key: string): void;
}

/** Called afresh after each of the player's choices, so that a page always shows the present values. */
export type Menu = () => Page;

interface Level {
  readonly menu: Menu;
  readonly onLeave?: () => void;
  row?: number;
}

const KEY_STEPS: Partial<Record<Control, number>> = { up: -1, 2: -1, down: 1, 8: 1 };
const SIDE_STEPS: Partial<Record<Control, number>> = { left: -1, 4: -1, right: 1, 6: 1 };

class Panel implements Overlay {
  readonly #pace: Pace;
  readonly #levels: Level[] = [];
  readonly #opener = document.activeElement as HTMLElement | null;
  #rows: readonly Row[] = [];
  #targets: HTMLElement[] = [];
  #digit: Page["digit"];

  constructor(pace: Pace) {
    this.#pace = pace;
    pace.cover(this);
  }

  push(level: Level): void {
    this.#levels.push(level);
    this.render();
  }

  back(): void {
    this.#levels.pop()?.onLeave?.();
    if (this.#levels.length > 0) this.render();
    else this.close();
  }

  close(): void {
    if (this.#pace.overlay !== this) return;
    for (const level of this.#levels.splice(0)) level.onLeave?.();
    byId("panel").textContent = "";
    this.#pace.uncover(this);
    this.#opener?.focus?.();
  }

  press(control: Control): void {
    const index = this.#levels[this.#levels.length - 1].row ?? -1;
    const count = this.#targets.length;
    const step = KEY_STEPS[control];
    const sideStep = SIDE_STEPS[control];
    if (this.#digit && /^\d$/.test(control)) this.#digit(control);
    else if (step) this.#focus(index < 0 ? 0 : (index + step + count) % count);
    else if (sideStep) this.#choose(() => this.#rows[index]?.step?.(sideStep));
    else if (control === "end") this.close();
    else if (control === "soft2" || control === "clear") this.back();
    else if (control === "soft1") this.#choose(this.#rows[index]?.options ?? this.#rows[index]?.run);
    else if (control === "fire" || control === "5") this.#choose(this.#rows[index]?.run);
  }

  #focus(index: number): void {
    this.#targets[index]?.focus();
    // A window that is not in front sends no focus events.
    if (this.#targets[index]) this.#levels[this.#levels.length - 1].row = index;
    // The text above the first row belongs with it.
    if (index === 0 && this.#targets[0]?.parentElement) this.#targets[0].parentElement.scrollTop = 0;
  }

  async #choose(choice: (() => unknown) | undefined): Promise<void> {
    try {
      const work = choice?.();
      if (work instanceof Promise) await work;
    } catch (error) {
      notifyError(error);
    }
    this.render();
  }

  /** Shows the top page afresh. */
  render(): void {
    const level = this.#levels[this.#levels.length - 1];
    if (!level) return;
    const { title, text, rows, first = 0, figure, digit } = level.menu();
    this.#digit = digit;
    const panel = byId("panel");
    let list = panel.querySelector<HTMLElement>(".rows");
    const scrolled = level.row === undefined ? 0 : (list?.scrollTop ?? 0);
    // A field that left the page, if only for a moment, would lose its on-screen keyboard and any half-composed letter.
    const field = rows[0]?.input?.isConnected ? rows[0].input : undefined;
    if (field) while (field.parentElement?.nextSibling) field.parentElement.nextSibling.remove();
    if (!field || !list) list = this.#frame(title, text, figure);
    const rowList = list;
    const softLabel = panel.querySelector("footer button") as HTMLElement;
    this.#rows = rows;
    this.#targets = rows.map((row, index) => {
      const target = index === 0 && field ? field : this.#addRow(rowList, row);
      target.onfocus = () => {
        level.row = index;
        softLabel.textContent = row.options ? "Options" : "Select";
      };
      return target;
    });
    list.scrollTop = scrolled;
    this.#focus(Math.min(level.row ?? first, rows.length - 1));
  }

  /** Draws everything but the rows, and returns the element that takes them. */
  #frame(title: string, text: string | undefined, figure: HTMLElement | undefined): HTMLElement {
    const list = element("div", { class: "rows" });
    if (text) list.append(element("p", { id: "panel-text" }, text));
    if (figure) list.append(figure);
    const softKey = (label: string, control: Control): HTMLElement => {
      const button = element("button", {}, label);
      button.onclick = () => this.press(control);
      return button;
    };
    const about = { role: "dialog", "aria-label": title, "aria-describedby": "panel-text" };
    const footer = element("footer", {}, softKey("", "soft1"), softKey("Back", "soft2"));
    byId("panel").textContent = "";
    byId("panel").append(element("section", about, element("h2", {}, title), list, footer));
    return list;
  }

  /** Returns the element that takes the row's focus. */
  #addRow(list: HTMLElement, row: Row): HTMLElement {
    if (row.input) {
      list.append(element("label", { class: "row" }, row.label, row.input));
      return row.input;
    }
    const label = element("span", {}, row.label, ...(row.detail ? [" ", element("small", {}, row.detail)] : []));
    const state = row.checked === undefined ? undefined : { role: "switch", "aria-checked": `${row.checked}` };
    const button = element("button", { class: "row", ...state }, label);
    if (row.picture) button.prepend(element("img", { src: row.picture, alt: "" }));
    if (row.value) button.append(" ", element("i", {}, row.value));
    button.onclick = () => this.#choose(row.run);
    if (row.options) button.oncontextmenu = () => this.#choose(row.options);
    return list.appendChild(button);
  }
}

/** Opens a menu, on top of any that is open. The game stands still until the last one closes. */
export function showMenu(pace: Pace, menu: Menu, onLeave?: () => void): void {
  (pace.overlay instanceof Panel ? pace.overlay : new Panel(pace)).push({ menu, onLeave });
}

/** Shows the open menu afresh, after a change that did not come from a choice in it. */
export function refreshMenu(pace: Pace): void {
  if (pace.overlay instanceof Panel) pace.overlay.render();
}

export function goBack(pace: Pace): void {
  pace.overlay?.press("soft2");
}

/** Resolves to the index of the answer, or to -1 if the player backs out. Put the safe answer first. */
export function ask(pace: Pace, title: string, text: string, answers: readonly string[]): Promise<number> {
  return new Promise((resolve) => {
    const rows = answers.map((label, index) => ({
      label,
      run(): void {
        resolve(index);
        goBack(pace);
      },
    }));
    showMenu(
      pace,
      () => ({ title, text, rows }),
      () => resolve(-1),
    );
  });
}

/** Whether the player chooses `action` over Cancel. */
export async function confirm(pace: Pace, title: string, text: string, action: string): Promise<boolean> {
  return (await ask(pace, title, text, ["Cancel", action])) === 1;
}
