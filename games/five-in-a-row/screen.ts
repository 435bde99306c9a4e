/** Five in a Row's playing screen. */
import type { Graphics } from "candybar";
import type { App } from "../kit/app.ts";
import type { Board } from "../kit/lines/rules.ts";
import { LineScreen } from "../kit/lines/screen.ts";
import type { Table } from "../kit/lines/table.ts";
import type { Option } from "../kit/options.ts";
import type { Action, Touch } from "../kit/scene.ts";
import { TICK } from "../kit/sound.ts";
import { RULES } from "./rules.ts";

export const EXACT: Option = { key: "exact", label: "WIN", names: ["5 OR MORE", "EXACTLY 5"] };

export const AIM_FIRST: Option = { key: "aim", label: "AIM FIRST", names: ["IN LINK", "ALWAYS", "NEVER"] };

export class FiveScreen extends LineScreen<Board> {
  /** The point that a first tap has aimed at, or -1. The points are closer together than a finger is wide. */
  #aimed = -1;

  constructor(app: App, table: Table) {
    super(app, RULES, table);
  }

  override newSetup(): number[] {
    return [...super.newSetup(), this.app.option(EXACT)];
  }

  override touch(touch: Touch, x: number, y: number): void {
    super.touch(touch, x, y);
    if (touch !== "press" && this.board.cursor !== this.#aimed) this.#aimed = -1;
  }

  protected override act(cell: number): void {
    const aims = this.#aimsFirst && cell !== this.#aimed && this.isMyTurn && this.state.stones[cell] === 0;
    this.#aimed = aims ? cell : -1;
    if (aims) this.app.sound(TICK);
    else super.act(cell);
  }

  protected override proceed(): void {
    this.#aimed = -1;
    super.proceed();
  }

  protected override rightKey(): Action | null {
    return this.#isAimed ? { label: "Place", act: () => this.act(this.#aimed) } : super.rightKey();
  }

  protected override paintUnderStones(g: Graphics): void {
    if (this.#isAimed) this.table.paintSights(g, this.#aimed);
  }

  protected twin(): FiveScreen {
    return new FiveScreen(this.app, this.table);
  }

  /** The rule is named while the board is nearly empty, since a saved game or a link may not follow OPTIONS. */
  protected override hint(): string {
    const { moves, exact } = this.state;
    if (this.#isAimed) return "Tap again to play";
    if (moves.length > 1) return super.hint();
    return exact ? "Exactly 5 wins" : "5 or more wins";
  }

  get #isAimed(): boolean {
    return this.#aimed === this.board.cursor;
  }

  /** Keys and a mouse have aimed before they act. */
  get #aimsFirst(): boolean {
    const { app } = this;
    return app.isPointing && app.device !== "mouse" && [this.series !== null, true, false][app.option(AIM_FIRST)];
  }
}
