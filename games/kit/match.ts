/** A game for two: at one phone, against the phone, or over a link. */
import { Link, Random, System, type Task, Thread } from "candybar";
import type { App } from "./app.ts";
import { Lobby, showLinkMenu } from "./link/lobby.ts";
import { Series } from "./link/series.ts";
import type { Level, MatchRules, Seat } from "./match-rules.ts";
import type { Item } from "./menu.ts";
import { clamp } from "./numbers.ts";
import type { Page } from "./pages.ts";
import { Play } from "./play.ts";
import type { Touch } from "./scene.ts";
import { DRAWN, LOST, REFUSED, WON } from "./sound.ts";

const LEVELS = ["EASY", "NORMAL", "HARD"];
const OUTCOMES = ["won", "lost", "drawn"];

/** The phone takes at least this long over a move, and then shows where it will play for a moment. */
const THINK_MS = 450;
const AIM_MS = 250;

/** A match keeps these in `notes`: `seat`, the player's own, unless both are at this phone; `level`; `counted`. */
export abstract class Match<State> extends Play<State> {
  readonly rules: MatchRules<State>;
  /** Set if this screen's rounds are played over a link. */
  series: Series | null = null;

  constructor(app: App, rules: MatchRules<State>) {
    super(app, rules);
    this.rules = rules;
  }

  /** The phone's move. It yields between slices of work, and takes all its chance from `random`. */
  protected abstract think(state: State, level: Level, random: Random): Task<number>;

  /** Another screen of this game. A link's rounds are played on one, so that the game saved here is left alone. */
  protected abstract twin(): Match<State>;

  /** The cell that a move is played on, or -1 for a move of another kind. */
  protected cellOf(move: number): number {
    return move;
  }

  /** The seat of the player who holds this phone, or null if both do. */
  get seat(): Seat | null {
    return (this.notes.seat ?? null) as Seat | null;
  }

  /** How well the phone plays, or null if it is not playing. */
  get level(): Level | null {
    const { level } = this.notes;
    return level === undefined ? null : (clamp(level, 0, 2) as Level);
  }

  /** What the other player is called, when they are not at this phone's keys. */
  get rival(): string {
    return this.series ? "Friend" : "Phone";
  }

  /** Whether the next move is to be made with this phone's keys. */
  get isMyTurn(): boolean {
    return this.inProgress && (this.seat ?? this.rules.turn(this.state)) === this.rules.turn(this.state);
  }

  /** A few words on whose turn it is or who has won. `names` are what the seats are called at one phone. */
  status(names: readonly [string, string]): string {
    const { rules, state, seat, rival } = this;
    const news = this.series?.news;
    if (news) return news;
    if (this.inProgress) {
      if (seat === null) return `${names[rules.turn(state)]} to play`;
      return this.isMyTurn ? "Your turn" : `${rival} is thinking`;
    }
    const winner = rules.winner(state);
    if (winner === null) return "Draw";
    return winner === seat ? "You have won!" : `${seat === null ? names[winner] : rival} has won!`;
  }

  /** Whether `undo` would do anything. A move sent over a link stands. */
  get canUndo(): boolean {
    return !this.series && this.#undoPoint() >= 0;
  }

  /** Takes back the last move made with this phone's keys, and the phone's answers to it. */
  undo(): void {
    if (!this.canUndo) return;
    const count = this.#undoPoint();
    this.aim(this.history.moves[count]);
    this.history.rewind(count);
    this.changed();
  }

  /** Puts the cursor where a move is played, so that the player sees it. */
  aim(move: number): void {
    const cell = this.cellOf(move);
    if (cell >= 0) this.board.moveTo(cell);
    this.app.repaint();
  }

  /** An invitation, or a reload during a linked match, needs no keys. */
  override launched(): void {
    const link = Link.invited();
    if (!link) return;
    this.app.showMainMenu();
    this.app.open(new Lobby(this.app, this.#seriesOver(link)));
  }

  override save(): void {
    if (!this.series) super.save();
  }

  override leave(): void {
    const leave = (): void => {
      this.series?.close();
      super.leave();
    };
    if (this.series?.isOpen && this.inProgress) this.app.confirm("LEAVE?", "This ends the match.", leave);
    else leave();
  }

  override modes(): Item[] {
    return [
      { label: "2 PLAYERS", act: () => this.replace(() => this.begin(this.newSetup())) },
      { label: "VS PHONE", act: () => this.#chooseLevel() },
      { label: "LINK", act: () => showLinkMenu(this.app, (link) => this.#seriesOver(link)) },
    ];
  }

  override scores(): Page[] {
    const row = (name: string): string =>
      [name, ...OUTCOMES.map((outcome) => this.app.scores.get(`${name} ${outcome}`))].join("\t");
    const rows = [...LEVELS, "LINK"].map(row).join("\n");
    return [["SCORES", `\tWon\tLost\tDrawn\n${rows}\n\n\t1st\t2nd\tDrawn\n${row("2 PLAY")}`]];
  }

  override restart(): void {
    this.#rematch(this.seat);
  }

  /** Nothing is marked in a match, so a slow press is a tap like any other. */
  override touch(touch: Touch, x: number, y: number): void {
    if (touch !== "secondary") super.touch(touch, x, y);
  }

  override move(move: number): boolean {
    if (!super.move(move)) return false;
    if (!this.inProgress) this.#finish();
    return true;
  }

  /** Makes the move of a player at this phone, if it is their turn and the rules allow it. */
  protected offer(move: number): boolean {
    if (!this.isMyTurn || this.series?.isOpen === false || !this.move(move)) return false;
    this.series?.sendLastMove();
    return true;
  }

  protected override act(cell: number): void {
    if (!this.offer(cell)) this.app.sound(REFUSED);
  }

  protected override againLabel(): string {
    return this.series ? `${this.series.isAsked ? "ACCEPT " : ""}REMATCH` : super.againLabel();
  }

  protected override again(): void {
    this.#rematch(this.seat === null ? null : 1 - this.seat);
  }

  protected override proceed(): void {
    super.proceed();
    const { level } = this;
    if (level !== null && this.inProgress && !this.isMyTurn) this.run("opponent", this.#answer(level));
    else this.cancel("opponent");
  }

  #seriesOver(link: Link): Series {
    const match = this.twin();
    match.series = new Series(link, match);
    return match.series;
  }

  #chooseLevel(): void {
    const { options, scores } = this.app;
    const total = (outcome: string): number => LEVELS.reduce((sum, name) => sum + scores.get(`${name} ${outcome}`), 0);
    const text = `Wins: ${total("won")}   Losses: ${total("lost")}`;
    const start = (level: number): void => {
      options.set("level", level);
      this.begin(this.newSetup(), { level, seat: 0 });
    };
    const items = LEVELS.map((label, level) => ({ label, act: () => this.replace(() => start(level)) }));
    this.app.menu({ title: "VS PHONE", text, items, selected: clamp(options.get("level") | 0, 0, 2) });
  }

  #rematch(seat: number | null): void {
    const { level, series } = this;
    if (!series) {
      this.begin(this.newSetup(), level === null || seat === null ? {} : { level, seat });
    } else if (series.isOpen) {
      series.offerRound();
      this.resume();
    } else {
      this.leave();
    }
  }

  *#answer(level: Level): Task {
    const { setup, moves } = this.history;
    const due = System.currentTimeMillis() + THINK_MS;
    // The frame that shows the player's own move goes out before any thinking.
    yield* Thread.sleep(50);
    // Seeded by the position, so that a pause or a reload does not change the answer.
    const random = new Random(new Random(setup[0] + moves.length * 0x9e3779b9).nextInt());
    const move = yield* this.think(this.state, level, random);
    yield* Thread.sleep(Math.max(0, due - System.currentTimeMillis()));
    this.aim(move);
    yield* Thread.sleep(AIM_MS);
    this.aim(move);
    this.move(move);
  }

  /** How many moves stand after an undo, or -1 if there is nothing to take back. */
  #undoPoint(): number {
    const { history, seat } = this;
    let count = history.moves.length - 1;
    while (count >= 0 && seat !== null && this.rules.turn(history.stateAt(count)) !== seat) count--;
    return count;
  }

  #finish(): void {
    const { seat, level } = this;
    const winner = this.rules.winner(this.state);
    const outcome = winner === null ? 2 : winner === (seat ?? 0) ? 0 : 1;
    this.app.sound([WON, seat === null ? WON : LOST, DRAWN][outcome]);
    // A round that is taken back and finished again counts once.
    if (this.notes.counted) return;
    this.notes.counted = 1;
    this.app.scores.count(`${seat === null ? "2 PLAY" : level === null ? "LINK" : LEVELS[level]} ${OUTCOMES[outcome]}`);
    this.save();
  }
}
