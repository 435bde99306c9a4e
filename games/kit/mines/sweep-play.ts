/** The playing screen that the solitary games share: opening, flags, the ripple, the restart button and records. */
import { System } from "candybar";
import type { App } from "../app.ts";
import { STAR } from "../keys.ts";
import { MIDDLE } from "../paint.ts";
import type { Result } from "../play.ts";
import type { Touch } from "../scene.ts";
import { REFUSED, type Tune, WON } from "../sound.ts";
import { TimedPlay } from "../timed-play.ts";
import { FLAGGED, faceOf, RIGHT_FLAG, WRONG_FLAG } from "./faces.ts";
import { COVERED, MINE } from "./field.ts";
import { FLAG, minesLeft, OPEN, SWEEP, type Sweep } from "./sweep.ts";

export interface SweepSounds {
  readonly open: Tune;
  readonly spread: Tune;
  readonly flag: Tune;
  readonly unflag: Tune;
  readonly lost: Tune;
}

/** What a game calls things, for a screen reader. */
export interface SweepWords {
  readonly covered: string;
  readonly flag: string;
  readonly mine: string;
}

/** The restart button, at the top of the screen. */
export const BUTTON = { x: MIDDLE - 12, y: 1, width: 24, height: 22 } as const;

const RIPPLE_MS = 240;
const ENDING_MS = 560;
/** A finger that stays down this long means to flag. */
const LONG_PRESS_MS = 450;
const MAX_SECONDS = 9999;

/** A time in tenths of a second, as records show it. */
export function seconds(ms: number): string {
  return (ms / 1000).toFixed(1);
}

export abstract class SweepPlay extends TimedPlay<Sweep> {
  /** The cell of the last opening, while it is being animated. */
  protected origin = -1;
  readonly #sounds: SweepSounds;
  readonly #words: SweepWords;
  #pressedAt = 0;
  /** The position before the last opening, which the ripple has yet to wash away. */
  #before: Sweep | null = null;
  #reach = 1;
  /** What is holding the restart button, and whether a pointer that holds it is still over it. */
  #holder: "key" | "pointer" | null = null;
  #isOverButton = false;

  constructor(app: App, sounds: SweepSounds, words: SweepWords) {
    super(app, SWEEP);
    this.#sounds = sounds;
    this.#words = words;
  }

  /** The prefix of this round's scores, or null if it counts for none. */
  protected abstract scoreKey(): string | null;

  /** Lines of the result that follow the time. */
  protected abstract details(): string[];

  /** Why a win in this round cannot be a best time, or null if it can. */
  protected barToRecord(): string | null {
    return this.notes.slowed ? "No record in slow motion" : null;
  }

  protected get isButtonDown(): boolean {
    return this.#holder === "key" || (this.#holder === "pointer" && this.#isOverButton);
  }

  /** Whole seconds on the clock. */
  protected get clock(): number {
    return Math.min(MAX_SECONDS, Math.floor(this.elapsed / 1000));
  }

  /** The face to paint now. A change spreads outwards from the cell that caused it. */
  protected face(cell: number): number {
    const isAhead = this.progress < 1 && this.#distance(cell) > 1 + this.progress * this.#reach;
    return faceOf((isAhead && this.#before) || this.state, cell);
  }

  override key(key: number, repeated: boolean): void {
    if (key === STAR) this.#holder = "key";
    else super.key(key, repeated);
  }

  override keyUp(key: number): void {
    if (key === STAR && this.#holder === "key") this.#releaseButton();
  }

  override touch(touch: Touch, x: number, y: number): void {
    this.#isOverButton = x >= BUTTON.x && x < BUTTON.x + BUTTON.width && y <= BUTTON.y + BUTTON.height;
    if (touch === "press") {
      this.#holder = this.#isOverButton ? "pointer" : null;
      this.#pressedAt = System.currentTimeMillis();
    }
    if (this.#holder !== "pointer") super.touch(touch === "release" && this.#isHeld() ? "secondary" : touch, x, y);
    else if (touch === "release" || touch === "cancel") this.#releaseButton();
  }

  override hidden(): void {
    this.#holder = null;
    super.hidden();
  }

  protected override act(cell: number): void {
    if (!this.move(OPEN + cell)) this.app.sound(REFUSED);
  }

  protected override mark(cell: number): void {
    if (!this.move(FLAG + cell)) this.app.sound(REFUSED);
  }

  /** A finger that slides away has changed its mind, since it cannot see the cell under it. */
  protected override mayAim(): boolean {
    return this.app.device === "mouse";
  }

  protected describe(cell: number): string {
    const { covered, flag, mine } = this.#words;
    const face = faceOf(this.state, cell);
    if (face === WRONG_FLAG) return `wrong ${flag}`;
    if (face === FLAGGED || face === RIGHT_FLAG) return flag;
    return face === COVERED ? covered : face < MINE ? `${face}` : mine;
  }

  protected report(): (string | undefined)[] {
    const { opened, outcome } = this.state;
    const spread = opened.length > 1 ? `${opened.length} cells opened from ${this.placeOf(opened[0])}` : "";
    return [spread, `${this.#words.mine}s left: ${minesLeft(this.state)}`, outcome ? `You have ${outcome}` : ""];
  }

  protected isTimed(): boolean {
    return this.state.field !== null;
  }

  protected override began(): void {
    super.began();
    this.#before = null;
    this.origin = -1;
  }

  protected override moved(move: number, before: Sweep): void {
    super.moved(move, before);
    const { opened, flags, outcome, view } = this.state;
    const sounds = this.#sounds;
    if (opened.length === 0) {
      this.#before = null;
      this.app.sound(flags.size > before.flags.size ? sounds.flag : sounds.unflag);
      return;
    }
    this.#before = before;
    this.origin = move - OPEN;
    this.#reach = outcome ? Math.max(view.width, view.height) : this.#distance(opened[opened.length - 1]);
    // A number can open a mine that is out of sight.
    if (outcome === "lost") this.board.moveTo(view.cells.indexOf(MINE));
    this.animate(outcome ? ENDING_MS : RIPPLE_MS);
    if (outcome) this.app.sound(outcome === "won" ? WON : sounds.lost);
    else this.app.sound(opened.length > 1 ? sounds.spread : sounds.open);
    this.#keepScore(before);
  }

  protected result(): Result {
    const lines = [`Time: ${seconds(this.elapsed)} s`, ...this.details()];
    const { outcome, view } = this.state;
    const record = this.notes.record ? "New best time!" : this.barToRecord();
    if (outcome !== "won") return { title: "GAME OVER", text: lines.join("\n"), cells: [view.cells.indexOf(MINE)] };
    return { title: "YOU WIN!", text: lines.concat(record ?? []).join("\n") };
  }

  /** A round counts as played from its first opening, so that giving up does not help the share of wins. */
  #keepScore(before: Sweep): void {
    const { scores } = this.app;
    const key = this.scoreKey();
    if (key === null) return;
    if (!before.field) scores.count(`${key}.played`);
    if (this.state.outcome !== "won") return;
    scores.count(`${key}.won`);
    if (this.barToRecord() || this.elapsed >= scores.get(`${key}.ms`, Infinity)) return;
    scores.set(`${key}.ms`, this.elapsed);
    this.notes.record = 1;
  }

  #releaseButton(): void {
    const isDown = this.isButtonDown;
    this.#holder = null;
    this.app.repaint();
    if (!isDown) return;
    if (this.inProgress && this.state.field) this.askToRestart();
    else this.restart();
  }

  /** A long press that drifted too far for the phone to report it, but not far enough to be a drag. */
  #isHeld(): boolean {
    return this.board.isPressed && !this.mayAim() && System.currentTimeMillis() - this.#pressedAt >= LONG_PRESS_MS;
  }

  #distance(cell: number): number {
    const { width } = this.state.view;
    const across = Math.abs((cell % width) - (this.origin % width));
    return Math.max(across, Math.abs(Math.floor(cell / width) - Math.floor(this.origin / width)));
  }
}
