/** A screen for typing a number into a row of boxes, with digits, with a pointer or with arrows alone. */
import type { Graphics } from "candybar";
import { CLEAR, digit, direction, isFire } from "./keys.ts";
import { clamp, wrap } from "./numbers.ts";
import { bevel, fill, LARGE, MIDDLE, write, writeMessage } from "./paint.ts";
import { Scene, type SceneHost, type SoftKeys, type Touch } from "./scene.ts";
import { TICK } from "./sound.ts";

export interface EntryPlan {
  readonly title: string;
  readonly text: string;
  /** The fewest digits that make an answer, and the most. */
  readonly least: number;
  readonly most: number;
  /** Called when the last box is typed in, or on fire. The digits stay, so that they can be corrected. */
  take(digits: string): void;
}

const BOX = { y: 76, width: 24, height: 28 };
/** The buttons for 1 to 5, over those for 6 to 0. */
const BUTTONS = { x: 8, y: 120, side: 32 };

export class DigitEntry extends Scene {
  readonly #plan: EntryPlan;
  #digits = "";
  /** The box that the next digit goes in. */
  #caret = 0;

  constructor(app: SceneHost, plan: EntryPlan) {
    super(app);
    this.#plan = plan;
  }

  override get takesDigits(): boolean {
    return true;
  }

  override softKeys(): SoftKeys {
    const { back } = this.app;
    if (!this.#digits) return [null, back];
    const isAnswer = this.#digits.length >= this.#plan.least;
    return [isAnswer ? { label: "OK", act: () => this.#take() } : back, { label: "Clear", act: () => this.#clear() }];
  }

  speech(): string[] {
    return [this.#plan.title, this.#plan.text, [...this.#digits].join(" ")];
  }

  override key(key: number, repeated: boolean): void {
    const [dx, dy] = direction(key) ?? [0, 0];
    if (digit(key) >= 0) {
      if (!repeated) this.#type(digit(key));
    } else if (key === CLEAR) this.#clear();
    else if (isFire(key)) this.#take();
    else if (dx) this.#moveTo(this.#caret + dx);
    else if (dy && this.#caret < this.#plan.most) this.#put(wrap(Number(this.#digits[this.#caret] ?? 0) - dy, 10));
  }

  override touch(touch: Touch, x: number, y: number): void {
    if (touch !== "release") return;
    const [column, row] = [x - BUTTONS.x, y - BUTTONS.y].map((pixels) => Math.floor(pixels / BUTTONS.side));
    if (row < 0) this.#moveTo(Math.floor((x - this.#boxX(0)) / BOX.width));
    else if (row < 2 && column >= 0 && column < 5) this.#type((row * 5 + column + 1) % 10);
  }

  override paint(g: Graphics): void {
    const { look } = this.app;
    const { title, text, most } = this.#plan;
    const { side } = BUTTONS;
    const button = (label: string | number, x: number, y: number, width: number, isSunk: boolean): void => {
      bevel(g, look.panel, x + 1, y, width - 2, BOX.height, isSunk);
      write(g, label, x + width / 2, y + 5, isSunk ? look.ink : look.accent, LARGE);
    };
    this.app.paintBackdrop(g, title);
    writeMessage(g, text, 44, look);
    for (let at = 0; at < most; at++) {
      button(this.#digits[at] ?? "", this.#boxX(at), BOX.y, BOX.width, true);
      if (at === this.#caret) fill(g, look.accent, this.#boxX(at) + 5, BOX.y + 22, BOX.width - 10, 2);
    }
    for (let at = 0; at < 10; at++) {
      button((at + 1) % 10, BUTTONS.x + (at % 5) * side, BUTTONS.y + (at < 5 ? 0 : side), side, false);
    }
  }

  #boxX(at: number): number {
    return MIDDLE + (at - this.#plan.most / 2) * BOX.width;
  }

  #moveTo(box: number): void {
    this.#caret = clamp(box, 0, this.#digits.length);
  }

  /** A digit that is typed beyond the last box starts the number again. */
  #type(value: number): void {
    if (this.#caret === this.#plan.most) [this.#digits, this.#caret] = ["", 0];
    this.#put(value);
    if (++this.#caret === this.#plan.most) this.#take();
  }

  #put(value: number): void {
    this.#digits = this.#digits.slice(0, this.#caret) + value + this.#digits.slice(this.#caret + 1);
    this.app.sound(TICK);
  }

  #clear(): void {
    this.#digits = this.#digits.slice(0, -1);
    this.#caret = this.#digits.length;
    this.app.sound(TICK);
  }

  #take(): void {
    if (this.#digits.length < this.#plan.least) return;
    this.#caret = this.#digits.length;
    this.#plan.take(this.#digits);
  }
}
