/** The playing screen of a board game: its cursor, moves, clock, save and result. */
import { Random, System, type Task, Thread } from "candybar";
import type { App } from "./app.ts";
import { Board, type Layout } from "./board.ts";
import { History, type Rules } from "./history.ts";
import { direction, isFire, POUND } from "./keys.ts";
import type { Item } from "./menu.ts";
import { isIntegers, wrap } from "./numbers.ts";
import type { Page } from "./pages.ts";
import { type Action, Scene, type SoftKeys, type Touch } from "./scene.ts";
import type { Slot } from "./slot.ts";

/** What the menu at the end of a round says. */
export interface Result {
  readonly title: string;
  readonly text?: string;
  /** Rows to go between PLAY AGAIN and MENU. */
  readonly items?: readonly Item[];
  /** The edge that the menu slides in from. The top, unless this says otherwise. */
  readonly over?: "top" | "bottom";
}

/** Numbers about a round that are not part of its rules, such as whether a hint was used. */
export type Notes = Record<string, number>;

interface Saved {
  readonly setup: readonly number[];
  readonly moves: readonly number[];
  readonly notes: Notes;
  readonly view: readonly [cursor: number, left: number, top: number, elapsed: number];
}

/** Long enough to see the last move. */
const RESULT_DELAY_MS = 700;

export abstract class Play<State> extends Scene<App> {
  /** These two exist once a round has begun or been loaded. */
  history!: History<State>;
  board!: Board;
  /** Saved with the round, and empty at its start. */
  notes: Notes = {};
  readonly #rules: Rules<State>;
  readonly #slot: Slot;
  #banked = 0;
  /** When the clock last started, or null while it stands. */
  #since: number | null = null;
  #resultDue = false;

  constructor(app: App, rules: Rules<State>) {
    super(app);
    this.#rules = rules;
    this.#slot = app.slot("game");
  }

  /** The pages behind SCORES. */
  abstract scores(): Page[];

  protected abstract layout(state: State): Layout;

  protected abstract result(): Result;

  /** The setup of a new round. Its first number is a seed; a game adds the options that its rules depend on. */
  newSetup(): number[] {
    return [new Random().nextInt()];
  }

  /** The ways to start a round, as rows of the main menu. */
  modes(): Item[] {
    return [{ label: "NEW GAME", act: () => this.replace(() => this.restart()) }];
  }

  /** Fire or a tap on a cell, while the round lasts. */
  protected act(cell: number): void {
    this.move(cell);
  }

  /** `#`, a right click or a long press on a cell, while the round lasts. */
  protected mark(_cell: number): void {}

  /** A move was made: the place for sounds, animation and, if it ended the round, scores. Not called on loading. */
  protected moved(_move: number, _before: State): void {}

  /** A round has begun or been loaded: the place to forget what the screen knew of the last one. */
  protected began(): void {}

  /** Whether the clock runs. It stops by itself when the round is over, paused or hidden. */
  protected isTimed(): boolean {
    return false;
  }

  /** The right soft key while the round lasts. */
  protected rightKey(): Action | null {
    return null;
  }

  get state(): State {
    return this.history.state;
  }

  get inProgress(): boolean {
    return this.history?.isOver === false;
  }

  /** The time on the clock, in milliseconds. */
  get elapsed(): number {
    return this.#banked + (this.#since === null ? 0 : System.currentTimeMillis() - this.#since);
  }

  /** The game has started, and its splash is about to show. */
  launched(): void {}

  /** Takes up the saved round, if there is one. Every move of it is checked by the rules again. */
  load(): void {
    this.#slot.load((value) => {
      const { setup, moves, notes, view } = value as Saved;
      if (![setup, moves, view, Object.values(notes)].every(isIntegers) || view.length !== 4) return false;
      const history = new History(this.#rules, setup);
      if (!moves.every((move) => history.play(move))) return false;
      const [cursor, left, top, elapsed] = view;
      this.#adopt(history, notes, elapsed);
      const { board } = this;
      board.scrollTo(left, top);
      board.moveTo(wrap(cursor, board.layout.columns * board.layout.rows));
      return true;
    });
  }

  save(): void {
    const { setup, moves } = this.history;
    const { cursor, left, top } = this.board;
    const saved: Saved = { setup, moves, notes: this.notes, view: [cursor, left | 0, top | 0, this.elapsed] };
    this.#slot.save(saved);
  }

  /** Starts a round, and shows it. */
  begin(setup: readonly number[], notes: Notes = {}): void {
    this.#adopt(new History(this.#rules, setup), notes, 0);
    this.save();
    this.app.show(this);
  }

  /** Starts a round like the last one. */
  restart(): void {
    this.begin(this.newSetup());
  }

  /** CONTINUE. */
  resume(): void {
    this.app.show(this);
  }

  /** Goes to the main menu. */
  leave(): void {
    this.app.showMainMenu();
  }

  /** Calls `start`, asking first if that would lose a round in which a move has been made. */
  replace(start: () => void): void {
    if (this.inProgress && this.history.moves.length > 0)
      this.app.confirm("NEW GAME?", "The saved game will be lost.", start);
    else start();
  }

  /** Makes a move if the rules allow it, and saves. */
  move(move: number): boolean {
    const before = this.state;
    if (!this.history.play(move)) return false;
    this.#resultDue = this.history.isOver;
    this.#setClock(false);
    this.moved(move, before);
    this.changed();
    return true;
  }

  override softKeys(): SoftKeys {
    if (this.inProgress) return [{ label: "Pause", act: () => this.#pause() }, this.rightKey()];
    return [
      { label: "Menu", act: () => this.#showResult() },
      { label: "Again", act: () => this.again() },
    ];
  }

  override key(key: number, _repeated: boolean): void {
    const step = direction(key);
    if (step) this.board.step(...step);
    else if (isFire(key)) this.#use(false);
    else if (key === POUND) this.#use(true);
  }

  override touch(touch: Touch, x: number, y: number): void {
    if (this.board.touch(touch, x, y)) this.#use(touch === "secondary");
  }

  override shown(): void {
    this.proceed();
  }

  override hidden(): void {
    super.hidden();
    this.#setClock(false);
    this.board.letGo();
    this.save();
  }

  /** Call this after changing `history` by any other means than `move`. */
  protected changed(): void {
    this.save();
    if (this.app.isShowing(this)) this.proceed();
    this.app.repaint();
  }

  /** Starts whatever is to happen next by itself. Called when the screen is shown and after each change. */
  protected proceed(): void {
    this.#setClock(this.inProgress && this.isTimed());
    if (this.#resultDue) this.run("result", this.#awaitResult());
  }

  /** Presents the end of the round. */
  protected announce(): void {
    const { items = [], ...result } = this.result();
    const label = (): string => this.againLabel();
    const again = {
      get label(): string {
        return label();
      },
      act: () => this.again(),
    };
    this.app.menu({
      over: "top",
      ...result,
      items: [again, ...items, { label: "MENU", act: () => this.leave() }],
      back: { ...this.app.back, label: "Board" },
    });
  }

  /** Asked at each paint, since over a link it changes while the result menu is open. */
  protected againLabel(): string {
    return "PLAY AGAIN";
  }

  /** Starts the round after a finished one. */
  protected again(): void {
    this.restart();
  }

  #adopt(history: History<State>, notes: Notes, elapsed: number): void {
    this.board = new Board(this.layout(history.state));
    this.history = history;
    this.notes = notes;
    this.#banked = elapsed;
    this.#since = null;
    this.#resultDue = false;
    this.began();
  }

  #pause(): void {
    const { app } = this;
    const items = [
      { ...app.back, label: "RETURN" },
      { label: "RESTART", act: () => app.confirm("RESTART?", "This game will be lost.", () => this.restart()) },
      app.help,
      { label: "MENU", act: () => this.leave() },
      { label: "EXIT", act: () => app.midlet.notifyDestroyed() },
    ];
    app.menu({ title: "PAUSED", items });
    app.complain();
  }

  #use(secondary: boolean): void {
    if (!this.inProgress) this.#showResult();
    else if (secondary) this.mark(this.board.cursor);
    else this.act(this.board.cursor);
  }

  #setClock(running: boolean): void {
    this.#banked = this.elapsed;
    this.#since = running ? System.currentTimeMillis() : null;
    if (running) this.run("clock", this.#tick());
    else this.cancel("clock");
  }

  *#tick(): Task {
    for (;;) {
      yield* Thread.sleep(1000 - (this.elapsed % 1000));
      this.app.repaint();
    }
  }

  *#awaitResult(): Task {
    yield* Thread.sleep(RESULT_DELAY_MS);
    if (this.#resultDue) this.#showResult();
  }

  #showResult(): void {
    this.#resultDue = false;
    if (!this.inProgress) this.announce();
  }
}
