/** Gobang's playing screen: it adds the choice of colour, labels, and typed moves. */
import type { Graphics, Random, Task } from "candybar";
import type { App } from "../kit/app.ts";
import { keyName } from "../kit/controls.ts";
import { digit, POUND, RIGHT_SOFT } from "../kit/keys.ts";
import { LineScreen } from "../kit/lines/screen.ts";
import { COLOUR_NAMES, type Colour, type Table } from "../kit/lines/table.ts";
import type { Level } from "../kit/match-rules.ts";
import type { Option } from "../kit/options.ts";
import { BOLD, bevel, LEFT, MIDDLE, SMALL, stamp, write } from "../kit/paint.ts";
import type { Action, Touch } from "../kit/scene.ts";
import { TICK } from "../kit/sound.ts";
import { AS_WHITE, type Gobang, RULES, SIZE } from "./rules.ts";
import { DIM_GOLD, GOLD, HEADING_HEIGHT, LACQUER, LAYOUT, paintLabels } from "./theme.ts";

export const COLOUR: Option = { key: "colour", label: "PLAY AS", names: ["BLACK", "WHITE"] };

/** Where the two buttons that choose a colour start, and their width. */
const BUTTONS = { x: 66, width: 55 };

export class GobangScreen extends LineScreen<Gobang> {
  /** The digits typed since `#`, or null when the keypad moves the cursor. */
  #typed: number[] | null = null;
  /** Whether the key that is down was typed as a digit, so that its repeats do not move the cursor. */
  #holdsTypedKey = false;

  constructor(app: App, table: Table) {
    super(app, RULES, table);
  }

  protected override get first(): Colour {
    return this.state.first ?? this.#chosen;
  }

  override get takesDigits(): boolean {
    return this.#typed !== null;
  }

  protected override get side(): string | null {
    return this.state.first === null ? null : super.side;
  }

  get #chosen(): Colour {
    return this.app.option(COLOUR) ? 1 : 0;
  }

  /** The choice stays open until the first stone is down, so it costs no key to keep the last one. */
  get #isChoosing(): boolean {
    return this.state.first === null && this.isMyTurn;
  }

  override key(key: number, repeated: boolean): void {
    const typed = this.#typed;
    if (typed && digit(key) >= 0) {
      if (!repeated) this.#type([...typed, digit(key)]);
    } else if (key === POUND && this.inProgress) {
      this.forgetRefusal();
      this.#typed = typed ? null : [];
    } else if (typed) {
      this.#typed = null;
    } else if (!repeated || !this.#holdsTypedKey) {
      this.#holdsTypedKey = false;
      super.key(key, repeated);
    }
  }

  override touch(touch: Touch, x: number, y: number): void {
    if (touch === "press" && y < LAYOUT.y + SIZE * LAYOUT.cell) this.#typed = null;
    if (touch === "press" && this.#isChoosing && y < HEADING_HEIGHT && x >= BUTTONS.x) {
      this.#choose(x < BUTTONS.x + BUTTONS.width ? 0 : 1);
    }
    super.touch(touch, x, y);
  }

  override hidden(): void {
    super.hidden();
    this.#typed = null;
  }

  protected twin(): GobangScreen {
    return new GobangScreen(this.app, this.table);
  }

  protected override cellOf(move: number): number {
    return move % AS_WHITE;
  }

  protected override offer(move: number): boolean {
    return super.offer(this.#isChoosing ? move + this.#chosen * AS_WHITE : move);
  }

  /** When the phone starts, it leaves the player their colour. */
  protected override *think(game: Gobang, level: Level, random: Random): Task<number> {
    const cell = yield* super.think(game, level, random);
    return game.first === null && this.#chosen === 0 ? cell + AS_WHITE : cell;
  }

  protected override rightKey(): Action | null {
    if (this.#typed) return { label: "Cancel", act: () => this.key(POUND, false) };
    const other = this.#chosen ? 0 : 1;
    return this.#isChoosing ? { label: COLOUR_NAMES[other], act: () => this.#choose(other) } : super.rightKey();
  }

  protected override hint(): string {
    if (!this.inProgress) return super.hint();
    if (!this.#typed) return this.keyHint(POUND, this.series ? "Type" : "Type a move");
    return this.#typed.length > 0 ? `Row ${this.#typed[0]}, column?` : "Row?";
  }

  protected override report(): (string | undefined)[] {
    const other = `${keyName(this.app.device, RIGHT_SOFT)} changes it`;
    const choice = this.#isChoosing ? `Your colour is ${COLOUR_NAMES[this.#chosen]}. ${other}` : "";
    return [...super.report(), choice, this.#typed ? this.hint() : ""];
  }

  protected override hintTapped(): void {
    if (this.inProgress) this.key(POUND, false);
    else super.hintTapped();
  }

  protected override paintHeading(g: Graphics): void {
    if (this.state.first !== null || this.series?.trouble) super.paintHeading(g);
    else if (this.#isChoosing) this.#paintChoice(g);
    else write(g, `${this.rival} chooses a colour`, MIDDLE, 2, this.table.theme.ink, BOLD);
  }

  /** Picks out the labels of the cursor's row and column, and the row that has been typed. */
  protected override paintUnderStones(g: Graphics): void {
    const { cursor } = this.board;
    if (this.inProgress) paintLabels(g, Math.floor(cursor / SIZE), cursor % SIZE, true);
    if (!this.#typed?.length) return;
    g.setColor(GOLD);
    g.drawRect(LAYOUT.x, LAYOUT.y + this.#typed[0] * LAYOUT.cell, SIZE * LAYOUT.cell - 1, LAYOUT.cell - 1);
  }

  #paintChoice(g: Graphics): void {
    const { ink, tokens } = this.table.theme;
    this.table.paintHeading(g, this.#chosen, "", "");
    write(g, "Play as", 24, 2, ink, BOLD, LEFT);
    COLOUR_NAMES.forEach((name, colour) => {
      const x = BUTTONS.x + colour * BUTTONS.width;
      const isChosen = colour === this.#chosen;
      bevel(g, isChosen ? GOLD : LACQUER, x, 1, BUTTONS.width - 2, HEADING_HEIGHT - 3, isChosen);
      stamp(g, tokens[colour], x + 5, 5);
      write(g, name, x + 16, 2, isChosen ? 0x300808 : DIM_GOLD, isChosen ? BOLD : SMALL, LEFT);
    });
  }

  #choose(colour: Colour): void {
    this.app.options.set(COLOUR.key, colour);
    this.app.sound(TICK);
  }

  #type(digits: number[]): void {
    const [row, column] = digits;
    this.#typed = column === undefined ? digits : null;
    this.#holdsTypedKey = true;
    this.board.moveTo(row * SIZE + (column ?? this.board.cursor % SIZE));
    if (column === undefined) this.app.sound(TICK);
    else this.act(this.board.cursor);
  }
}
