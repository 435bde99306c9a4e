/** The playing screen that Gobang and Five in a Row share. */
import type { Graphics, Random, Task } from "candybar";
import type { App } from "../app.ts";
import type { Layout } from "../board.ts";
import { CLEAR, STAR } from "../keys.ts";
import { Match } from "../match.ts";
import type { Level, MatchRules } from "../match-rules.ts";
import { clamp } from "../numbers.ts";
import { FOOT, MIDDLE, write } from "../paint.ts";
import type { Result } from "../play.ts";
import type { Action, Touch } from "../scene.ts";
import { TICK } from "../sound.ts";
import { chooseMove } from "./opponent.ts";
import { Review } from "./review.ts";
import { type Board, seatToMove, winner } from "./rules.ts";
import type { Colour, Table } from "./table.ts";

export const COLOUR_NAMES = ["Black", "White"] as const;

const DROP_MS = 130;
const WIN_MS = 400;
/** A touch this near the board counts as a touch on its edge. */
const SNAP_PIXELS = 6;
/** The most letters of a heading that leave room for the stone and the number of the move. */
const SHORT_HEADING = 21;

export abstract class LineScreen<State extends Board> extends Match<State> {
  protected readonly table: Table;
  /** The cell on which a move was last refused, until the next key or touch. */
  #refused = -1;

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
    const hint = this.#refused === cursor ? "Already taken" : this.hint();
    if (this.app.scene === this) write(g, hint, MIDDLE, FOOT + 1, this.app.look.accent);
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
    const snap = (at: number, start: number): number => {
      const inside = clamp(at, start, start + cell * columns - 1);
      return Math.abs(at - inside) <= SNAP_PIXELS ? inside : at;
    };
    if (touch === "press") this.forgetRefusal();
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
    const { lines, size } = this.state;
    const [line] = lines;
    const isHigh = line !== undefined && line[0] + line[line.length - 1] < size * size;
    return {
      title: this.#status(),
      text: line ? undefined : "The board is full.",
      items: [{ label: "REVIEW", act: () => this.review() }],
      // The menu keeps out of the winning line's way.
      over: isHigh ? "bottom" : "top",
    };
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
    const text = this.#status();
    const hasRoom = text.length <= SHORT_HEADING;
    const colour = seat === null || !hasRoom ? null : this.#colourOf(seat);
    this.table.paintHeading(g, colour, text, hasRoom ? `${state.moves.length + Number(inProgress)}` : "");
  }

  protected paintUnderStones(_g: Graphics): void {}

  /** The words between the soft keys' labels. */
  protected hint(): string {
    return this.state.moves.length > 0 ? "* Review" : "";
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

  #status(): string {
    return this.status([COLOUR_NAMES[this.#colourOf(0)], COLOUR_NAMES[this.#colourOf(1)]]);
  }
}
