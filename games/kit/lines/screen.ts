/** The playing screen that Gobang and Five in a Row share. */
import type { Graphics, Random, Task } from "candybar";
import type { App } from "../app.ts";
import type { Layout } from "../board.ts";
import { isPointer, keyName } from "../controls.ts";
import { CLEAR, STAR } from "../keys.ts";
import type { Level, MatchRules, Seat } from "../match-rules.ts";
import { clamp } from "../numbers.ts";
import { FOOT, MIDDLE, write } from "../paint.ts";
import type { Result } from "../play.ts";
import type { Action, Touch } from "../scene.ts";
import { TICK } from "../sound.ts";
import { placeOf } from "../speech.ts";
import { UndoMatch } from "../undo-match.ts";
import { chooseMove } from "./opponent.ts";
import { Review } from "./review.ts";
import { type Board, seatToMove, winner } from "./rules.ts";
import { COLOUR_NAMES, type Colour, type Table } from "./table.ts";

const TAKEN = "Already taken";
const DROP_MS = 130;
const WIN_MS = 400;
/** A tap this near the board counts as a tap on its edge. A finger that slides that far off it plays nothing. */
const SNAP_PIXELS = 6;
/** The most letters of a heading that leave room for the stone and the number of the move. */
const SHORT_HEADING = 21;

export abstract class LineScreen<State extends Board> extends UndoMatch<State> {
  protected readonly table: Table;
  /** The cell on which a move was last refused, until the next key or touch. */
  #refused = -1;
  /** Whether the pointer went down beside the board, and so may be lifted there. */
  #isBeside = false;

  constructor(app: App, rules: MatchRules<State>, table: Table) {
    super(app, rules);
    this.table = table;
  }

  /** The colour of whoever moves first. */
  protected get first(): Colour {
    return 0;
  }

  override paint(g: Graphics): void {
    const { table, state, first, progress } = this;
    const { moves, lines } = state;
    const { cursor } = this.board;
    table.paintGround(g);
    this.paintHeading(g);
    this.paintUnderStones(g);
    table.paintStones(g, moves, first, lines.length > 0 ? 1 : progress);
    for (const line of lines) table.paintLine(g, line, progress);
    if (moves.length > 0 && progress === 1) table.paintLast(g, moves[moves.length - 1]);
    const canPlay = this.isMyTurn && state.stones[cursor] === 0;
    if (this.inProgress) table.paintCursor(g, cursor, canPlay ? this.#colourOf(seatToMove(state)) : null);
    this.app.paintFoot(g);
    const hint = this.#refused === cursor ? TAKEN : this.hint();
    if (this.app.scene === this) write(g, hint, MIDDLE, FOOT + 1, this.app.look.accent);
    this.paintNotes(g);
  }

  override key(key: number, repeated: boolean): void {
    this.forgetRefusal();
    if (key === STAR) this.review();
    else if (key === CLEAR) this.#takeBack();
    else super.key(key, repeated);
  }

  override touch(touch: Touch, x: number, y: number): void {
    // There is nothing to flag, and a finger that aims slowly must still place its stone.
    if (touch === "secondary") return;
    const { x: left, y: top, cell, columns } = this.table.theme.layout;
    if (touch === "press") {
      this.forgetRefusal();
      this.#isBeside = this.board.cellAt(x, y) < 0;
    } else if (this.board.cellAt(x, y) >= 0 && touch === "drag") {
      this.#isBeside = false;
    }
    const snap = (at: number, start: number): number => {
      const inside = clamp(at, start, start + cell * columns - 1);
      return (this.#isBeside || touch === "move") && Math.abs(at - inside) <= SNAP_PIXELS ? inside : at;
    };
    if (touch === "release" && y >= FOOT && !this.board.isPressed) this.hintTapped();
    else super.touch(touch, snap(x, left), y >= FOOT ? y : snap(y, top));
  }

  protected layout(): Layout {
    return this.table.theme.layout;
  }

  protected think(state: State, level: Level, random: Random): Task<number> {
    return chooseMove(state, level, random);
  }

  protected result(): Result {
    const { lines } = this.state;
    return {
      title: this.status,
      text: lines.length > 0 ? undefined : "The board is full.",
      items: [{ label: "REVIEW", act: () => this.review() }],
      cells: lines.flat(),
    };
  }

  protected get side(): string | null {
    return this.seat === null ? null : this.seatName(this.seat);
  }

  protected seatName(seat: Seat): string {
    return COLOUR_NAMES[this.#colourOf(seat)];
  }

  protected describe(cell: number): string {
    const stone = this.state.stones[cell];
    return stone ? this.seatName(stone === 1 ? 0 : 1).toLowerCase() : "empty";
  }

  /** What matters in a line game is how many like stones follow each other. */
  protected override describeRay(cells: readonly number[]): string {
    const { stones } = this.state;
    const end = cells.findIndex((cell) => stones[cell] !== stones[cells[0]]);
    if (!stones[cells[0]]) return "empty";
    const run = `${end < 0 ? cells.length : end} ${this.describe(cells[0])}`;
    return `${run}, then ${end < 0 ? "the edge" : this.describe(cells[end])}`;
  }

  protected override placeOf(cell: number): string {
    return placeOf(cell, this.state.size, this.table.theme.firstLabel);
  }

  protected override report(): (string | undefined)[] {
    const { moves, stones } = this.state;
    const last = moves[moves.length - 1];
    const played = last === undefined ? "" : `${this.nameOf(stones[last] === 1 ? 0 : 1)} played ${this.placeOf(last)}`;
    return [played, ...super.report(), this.#refused < 0 ? "" : TAKEN];
  }

  protected override act(cell: number): void {
    if (this.isMyTurn && this.state.stones[cell] !== 0) this.#refused = cell;
    super.act(cell);
  }

  protected override moved(_move: number, before: State): void {
    this.forgetRefusal();
    this.app.sound(this.table.theme.clicks[this.#colourOf(seatToMove(before))]);
    this.animate(this.inProgress ? DROP_MS : WIN_MS);
  }

  protected override began(): void {
    this.forgetRefusal();
  }

  protected override rightKey(): Action | null {
    return this.canUndo ? { label: "Undo", act: () => this.#takeBack() } : null;
  }

  protected paintHeading(g: Graphics): void {
    const { state, inProgress } = this;
    const seat = inProgress ? seatToMove(state) : winner(state);
    const text = this.status;
    const hasRoom = text.length <= SHORT_HEADING;
    const colour = seat === null || !hasRoom ? null : this.#colourOf(seat);
    this.table.paintHeading(g, colour, text, hasRoom ? `${state.moves.length + Number(inProgress)}` : "");
  }

  protected paintUnderStones(_g: Graphics): void {}

  /** The words between the soft keys' labels. */
  protected hint(): string {
    return this.state.moves.length > 0 ? this.keyHint(STAR, "Review") : "";
  }

  /** A hint is a button too, so it names its key only to whoever is using keys. */
  protected keyHint(key: number, action: string): string {
    const { device } = this.app;
    return isPointer(device) ? action : `${keyName(device, key)}${device === "keypad" ? "" : ":"} ${action}`;
  }

  protected hintTapped(): void {
    this.review();
  }

  protected review(): void {
    if (this.state.moves.length > 0) this.app.open(new Review(this.app, this.table, this.state, this.first));
  }

  protected forgetRefusal(): void {
    this.#refused = -1;
  }

  #takeBack(): void {
    if (!this.canUndo) return;
    this.forgetRefusal();
    this.progress = 1;
    this.undo();
    this.app.sound(TICK);
  }

  #colourOf(seat: number): Colour {
    return seat === this.first ? 0 : 1;
  }
}
