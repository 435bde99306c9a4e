/** Minesweeper's playing screen. */
import { type Graphics, Random, type Task, Thread } from "candybar";
import type { App } from "../kit/app.ts";
import { Board, type Layout } from "../kit/board.ts";
import { keyName } from "../kit/controls.ts";
import { digit, direction, POUND } from "../kit/keys.ts";
import type { Item } from "../kit/menu.ts";
import { COVERED, cellsWith, MINE } from "../kit/mines/field.ts";
import { FLAG, LAY, minesLeft, OPEN, type Sweep, safeCellsOpen } from "../kit/mines/sweep.ts";
import { SweepPlay, type SweepSounds } from "../kit/mines/sweep-play.ts";
import { clamp } from "../kit/numbers.ts";
import type { Page } from "../kit/pages.ts";
import { FOOT, MIDDLE, stamp, write } from "../kit/paint.ts";
import type { Action, Touch } from "../kit/scene.ts";
import type { Tune } from "../kit/sound.ts";
import { Deck, layoutFor, type Mood } from "./deck.ts";
import { findHint, type Hint, judgeLoss, NO_PROOF } from "./hint.ts";
import { HINT_COLOUR, paintMarks, paintReason, REASON_HEIGHT } from "./hint-marks.ts";
import { dealNoGuess } from "./no-guess.ts";
import { chooseSize, chosenSize, NO_GUESS, ZOOM } from "./options.ts";
import { keyOf, scorePages, speed } from "./scores.ts";
import { type Bar, barAt, dragBar } from "./scroll-bars.ts";
import { threeBv } from "./three-bv.ts";
import { Tiles } from "./tiles.ts";

const SOUNDS: SweepSounds = {
  open: [84, 25],
  spread: [72, 30, 79, 30, 84, 30, 91, 50],
  flag: [76, 30, 83, 45],
  unflag: [83, 30, 76, 45],
  lost: [50, 40, 38, 40, 47, 40, 35, 50, 43, 50, 33, 60, 38, 70, 31, 260],
};
const SONAR: Tune = [95, 110, 0, 70, 95, 40];

/** Where a setup says that the field needs no guess. */
const NO_GUESS_INDEX = 4;
/** The window keeps this many cells in sight beyond the cursor, because a number means nothing without them. */
const SCROLL_MARGIN = 2;
const MOST_NUMBERS_SAID = 6;
const CURSOR_COLOUR = 0xf03818;

export class MinesweeperScreen extends SweepPlay {
  readonly #deck = new Deck();
  #tiles: Tiles | undefined;
  /** It stays until a cell is opened, wherever the cursor goes. */
  #hint: Hint | null = null;
  /** Whether the fatal move was a forced guess, once that has been worked out. */
  #verdict: string[] = [];
  /** What the pointer went down on, if that was not the field or the restart button. */
  #held: Bar | "reason" | null = null;
  /** Moves that wait for a no-guess field to be dealt. The first is the opening. */
  #waiting: number[] = [];

  constructor(app: App) {
    super(app, SOUNDS, { covered: "covered", flag: "flag", mine: "mine" });
  }

  scores(): Page[] {
    return scorePages(this.app.scores);
  }

  override newSetup(): number[] {
    const { width, height, mines } = chosenSize(this.app);
    return [...super.newSetup(), width, height, mines, this.app.option(NO_GUESS)];
  }

  override modes(): Item[] {
    const start = (): void => this.begin(this.newSetup());
    return [
      { label: "NEW GAME", act: () => this.replace(start) },
      { label: "CHOOSE FIELD", act: () => chooseSize(this.app, (act) => this.replace(act), start) },
    ];
  }

  /** The same kind of field again, whatever the options have become. */
  override restart(): void {
    this.begin([...super.newSetup(), ...this.history.setup.slice(1)]);
  }

  override resume(): void {
    this.#refit();
    super.resume();
  }

  override key(key: number, repeated: boolean): void {
    if (digit(key) === 0) {
      this.app.options.set(ZOOM.key, 1 - this.app.option(ZOOM));
      this.#refit();
    }
    super.key(key, repeated);
    if (direction(key)) this.#goTo(this.board.cursor);
  }

  override touch(touch: Touch, x: number, y: number): void {
    if (touch === "press") this.#held = this.#hint && y < REASON_HEIGHT ? "reason" : barAt(this.board, x, y);
    const held = this.#held;
    if (!held || touch === "move") super.touch(touch, x, y);
    else if (held === "reason") this.#hint = null;
    else if (touch === "press" || touch === "drag") dragBar(this.board, held, x, y);
    if (touch === "release" || touch === "cancel") this.#held = null;
  }

  paint(g: Graphics): void {
    const { board, state, app } = this;
    const { cell: side } = board.layout;
    if (this.#tiles?.side !== side) this.#tiles = new Tiles(side);
    const tiles = this.#tiles;
    const hint = this.#hint;
    const pressed = board.isPressed && this.inProgress ? board.cursor : this.#waiting[0];
    this.#deck.paint(g, board, minesLeft(state), this.clock);
    this.#deck.paintButton(g, this.#mood(), this.isButtonDown);
    board.paint(
      g,
      (cell, x, y) => {
        const face = this.face(cell);
        stamp(g, tiles.get(face === COVERED && cell === pressed ? 0 : face), x, y);
      },
      () => hint && paintMarks(g, board, hint),
    );
    if (this.inProgress) {
      if (board.cursor !== hint?.cell) board.paintCursor(g, CURSOR_COLOUR);
    } else if (state.outcome === "lost" && this.progress < 1) {
      this.#deck.paintBlast(g, board, state.view.cells.indexOf(MINE), this.progress);
    }
    if (hint) paintReason(g, hint.reason);
    app.paintFoot(g);
    write(g, hint?.text ?? this.#status(), MIDDLE, FOOT + 1, hint ? HINT_COLOUR : app.look.accent);
  }

  protected layout({ view }: Sweep): Layout {
    return layoutFor(view, this.app.option(ZOOM) === 1);
  }

  protected scoreKey(): string | null {
    return keyOf(this.state.view, this.#isNoGuess);
  }

  protected override barToRecord(): string | null {
    return this.notes.hinted ? "No record after a hint" : super.barToRecord();
  }

  protected override report(): (string | undefined)[] {
    const hint = this.#hint;
    const numbers = hint?.numbers.slice(0, MOST_NUMBERS_SAID).map((cell) => this.placeOf(cell));
    return [...super.report(), hint?.text, hint?.reason, numbers?.length ? `Framed: ${numbers.join("; ")}` : ""];
  }

  protected details(): string[] {
    const { field, view, outcome } = this.state;
    if (outcome !== "won" || !field) {
      return [`${safeCellsOpen(this.state)} of ${view.cells.length - view.mines} cells cleared`, ...this.#verdict];
    }
    const openings = threeBv(field);
    return [`3BV ${openings}, ${speed(openings, this.elapsed)} per second`];
  }

  protected override rightKey(): Action {
    return { label: "Hint", act: () => this.run("hint", this.#suggest()) };
  }

  protected override act(cell: number): void {
    const mustDeal = this.#isNoGuess && !this.state.field && !this.state.flags.has(cell);
    if (!mustDeal && this.#waiting.length === 0) super.act(cell);
    else if (this.#waiting.push(OPEN + cell) === 1) this.proceed();
  }

  protected override mark(cell: number): void {
    if (this.#waiting.length > 0) this.#waiting.push(FLAG + cell);
    else super.mark(cell);
  }

  protected override proceed(): void {
    super.proceed();
    if (this.#waiting.length > 0) this.run("deal", this.#deal());
  }

  protected override began(): void {
    super.began();
    this.#hint = null;
    this.#verdict = [];
    this.#waiting = [];
  }

  protected override moved(move: number, before: Sweep): void {
    super.moved(move, before);
    const { field, opened, outcome, view } = this.state;
    this.cancel("hint");
    if (opened.length > 0 || move === FLAG + (this.#hint?.cell ?? NaN)) this.#hint = null;
    if (outcome === "lost") new Thread({ run: () => this.#judge(before, view.cells.indexOf(MINE)) }).start();
    if (this.notes.record && field) this.app.scores.set(`${this.scoreKey()}.3bv`, threeBv(field));
  }

  get #isNoGuess(): boolean {
    return this.history.setup[NO_GUESS_INDEX] === 1;
  }

  *#deal(): Task {
    const { view, seed } = this.state;
    const field = yield* dealNoGuess(view, this.#waiting[0] - OPEN, new Random(seed));
    for (const mine of cellsWith(field, MINE)) this.history.play(LAY + mine);
    for (const move of this.#waiting.splice(0)) this.move(move);
  }

  /** It is not a job of this screen, since the result that shows it may come up first. */
  *#judge(before: Sweep, cell: number): Task {
    const verdict = this.#verdict;
    verdict.push(yield* judgeLoss(before.view, cell));
    this.app.repaint();
  }

  *#suggest(): Task {
    if (this.state.field) {
      this.#hint = yield* findHint(this.state, this.board.cursor);
      this.notes.hinted = 1;
      this.#goTo(this.#hint.cell);
      this.save();
    } else {
      this.#hint = {
        ...NO_PROOF,
        cell: this.board.cursor,
        text: "Any cell is safe",
        reason: "The mines are laid after your first move.",
      };
    }
    this.app.sound(SONAR);
    this.app.repaint();
  }

  /** Takes up a change of the zoom. */
  #refit(): void {
    const layout = this.layout(this.state);
    if (layout.cell === this.board.layout.cell) return;
    const { cursor } = this.board;
    this.board = new Board(layout);
    this.#goTo(cursor);
  }

  #goTo(cell: number): void {
    const { board } = this;
    const { columns } = board.layout;
    const near = (first: number, at: number, count: number): number =>
      clamp(first, at + SCROLL_MARGIN + 1 - count, at - SCROLL_MARGIN);
    board.scrollTo(
      near(board.left, cell % columns, board.across),
      near(board.top, Math.floor(cell / columns), board.down),
    );
    board.moveTo(cell);
  }

  #mood(): Mood {
    return this.state.outcome ?? (this.board.isPressed || this.progress < 0.6 ? "tense" : "calm");
  }

  #status(): string {
    if (this.#waiting.length > 0) return "Laying mines...";
    if (this.state.outcome) return this.state.outcome === "won" ? "All clear!" : "Boom!";
    if (this.notes.hinted) return "Hint used";
    if (this.#isNoGuess) return "No guessing";
    const { device } = this.app;
    return device === "touch"
      ? "Hold to flag"
      : device === "mouse"
        ? "Right-click to flag"
        : `Flag with ${keyName(device, POUND)}`;
  }
}
