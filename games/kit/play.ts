/** The playing screen of a board game: its cursor, moves, save and result. */
import { Random, type Task, Thread } from "candybar";
import type { App } from "./app.ts";
import { Board, type Layout } from "./board.ts";
import { keyName } from "./controls.ts";
import { History, type Rules } from "./history.ts";
import { direction, isFire, LOOK, POUND } from "./keys.ts";
import { type Item, Menu, type MenuPlan } from "./menu.ts";
import { isIntegers, wrap } from "./numbers.ts";
import type { Page } from "./pages.ts";
import { FOOT } from "./paint.ts";
import { type Action, Scene, type SoftKeys, type Touch } from "./scene.ts";
import type { Slot } from "./slot.ts";
import { placeOf, surroundings } from "./speech.ts";

/** What the menu at the end of a round says. */
export interface Result {
  readonly title: string;
  readonly text?: string;
  /** Rows to go between PLAY AGAIN and MENU. */
  readonly items?: readonly Item[];
  /** The cells that decided the round, which the menu leaves in view. */
  readonly cells?: readonly number[];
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
  /** The time that is saved with the round, in milliseconds. A game with a clock keeps it. */
  protected time = 0;
  readonly #rules: Rules<State>;
  readonly #slot: Slot;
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

  /** What is in a cell, in a few words for a screen reader. */
  protected abstract describe(cell: number): string;

  /** How the round stands, as phrases for a screen reader. */
  protected abstract report(): (string | undefined)[];

  /** What a screen reader is told of the cells that run from the cursor in one direction. */
  protected describeRay([nearest]: readonly number[]): string {
    return this.describe(nearest);
  }

  /** A cell's place, for a screen reader. */
  protected placeOf(cell: number): string {
    return placeOf(cell, this.board.layout.columns);
  }

  /** Whether a pointer that slides over a board which fits the screen goes on aiming. */
  protected mayAim(): boolean {
    return true;
  }

  /** The setup of a new round. Its first number is a seed; a game adds the options that its rules depend on. */
  newSetup(): number[] {
    return [new Random().nextInt()];
  }

  /** The rows of the main menu that go back to something unfinished. */
  unfinished(): Item[] {
    return this.inProgress ? [{ label: "CONTINUE", act: () => this.resume() }] : [];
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

  save(time = this.time): void {
    const { setup, moves } = this.history;
    const { cursor, left, top } = this.board;
    const saved: Saved = { setup, moves, notes: this.notes, view: [cursor, left | 0, top | 0, time] };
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
    this.moved(move, before);
    this.changed();
    return true;
  }

  override softKeys(): SoftKeys {
    if (this.inProgress) return [{ label: "Pause", act: () => this.#pause() }, this.rightKey()];
    // Until the result has been shown, a press of the right soft key was meant for the round.
    const again = this.#resultDue ? null : this.again();
    return [{ label: "Menu", act: () => this.#showResult() }, again && { ...again, label: "Again" }];
  }

  speech(): (string | undefined)[] {
    const { cursor } = this.board;
    const look = keyName(this.app.device, LOOK);
    const here = `${this.placeOf(cursor)}: ${this.describe(cursor)}`;
    return [...this.report(), here, look && `${look} reads the neighbours`];
  }

  override key(key: number, _repeated: boolean): void {
    const step = direction(key);
    if (step) this.board.step(...step);
    else if (isFire(key)) this.#use(false);
    else if (key === POUND) this.#use(true);
    else if (key === LOOK) this.#read();
  }

  override touch(touch: Touch, x: number, y: number): void {
    if (this.board.touch(touch, x, y, this.mayAim())) this.#use(touch === "secondary");
  }

  override wheel(dx: number, dy: number): void {
    this.board.scrollBy(dx, dy);
  }

  override shown(): void {
    this.proceed();
  }

  override hidden(): void {
    super.hidden();
    this.board.letGo();
    this.board.lag = [0, 0];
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
    if (this.#resultDue) this.run("result", this.#awaitResult());
  }

  /** Presents the end of the round: by itself, or because the player has asked to see it again. */
  protected announce(isSudden: boolean): void {
    this.app.open(new Menu(this.app, () => this.resultMenu()), isSudden);
  }

  protected resultMenu(): MenuPlan {
    const { title, text, items = [], cells = [] } = this.result();
    const { board } = this;
    const again = this.again();
    const tops = cells.map((cell) => board.place(cell)[1]);
    return {
      title,
      text,
      items: [...(again ? [again] : []), ...items, { label: "MENU", act: () => this.leave() }],
      over: [Math.min(FOOT, ...tops) - 2, Math.max(0, ...tops) + board.layout.cell + 2],
      back: { ...this.app.back, label: "Board" },
    };
  }

  /** The way to the round after a finished one, if there is one. */
  protected again(): Action | null {
    return { label: "PLAY AGAIN", act: () => this.restart() };
  }

  protected askToRestart(): void {
    this.app.confirm("RESTART?", "This game will be lost.", () => this.restart());
  }

  protected exit(): void {
    this.app.midlet.notifyDestroyed();
  }

  #adopt(history: History<State>, notes: Notes, elapsed: number): void {
    this.board = new Board(this.layout(history.state));
    this.history = history;
    this.notes = notes;
    this.time = elapsed;
    this.#resultDue = false;
    this.began();
  }

  #pause(): void {
    const { app } = this;
    const items = [
      { ...app.back, label: "RETURN" },
      { label: "RESTART", act: () => this.askToRestart() },
      app.help,
      { label: "MENU", act: () => this.leave() },
      { label: "EXIT", act: () => this.exit() },
    ];
    app.menu({ title: "PAUSED", items });
    app.complain();
  }

  #use(secondary: boolean): void {
    if (!this.inProgress) {
      if (!this.#resultDue) this.#showResult();
    } else if (secondary) this.mark(this.board.cursor);
    else this.act(this.board.cursor);
  }

  #read(): void {
    const around = surroundings(this.board, (ray) => this.describeRay(ray));
    this.app.say([around, ...this.report()]);
  }

  *#awaitResult(): Task {
    yield* Thread.sleep(RESULT_DELAY_MS);
    if (this.#resultDue) this.#showResult();
  }

  #showResult(): void {
    const isSudden = this.#resultDue;
    this.#resultDue = false;
    if (!this.inProgress) this.announce(isSudden);
  }
}
