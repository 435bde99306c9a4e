/** A game for two: at one phone, against the phone, or over a link. */
import { type Graphics, Link, Random, System, type Task, Thread } from "candybar";
import type { App } from "./app.ts";
import { Lobby, showLinkMenu } from "./link/lobby.ts";
import { Series } from "./link/series.ts";
import type { Level, MatchRules, Seat } from "./match-rules.ts";
import type { Item, MenuPlan } from "./menu.ts";
import { clamp } from "./numbers.ts";
import type { Page } from "./pages.ts";
import { FOOT, LINE, messageLines, RIGHT, SMALL, WIDTH, write, writeMessage } from "./paint.ts";
import { Play } from "./play.ts";
import type { Action, Touch } from "./scene.ts";
import { DRAWN, LOST, REFUSED, WON } from "./sound.ts";

const LEVELS = ["EASY", "NORMAL", "HARD"];
/** The name in the saved scores for two players at one phone. */
const TOGETHER = "2 PLAY";
const OUTCOMES = ["won", "lost", "drawn"];

/** The phone takes at least this long over a move, and then shows where it will play for a moment. */
const THINK_MS = 450;
const AIM_MS = 250;
const NOTE_TOP = 20;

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

  /** The colour that the player at this phone has, or null if that is not yet decided or both are here. */
  protected abstract get side(): string | null;

  /** What a seat is called when both players are at one phone. */
  protected abstract seatName(seat: Seat): string;

  /** What the screen calls a seat's player. */
  protected nameOf(seat: Seat): string {
    return this.seat === null ? this.seatName(seat) : seat === this.seat ? "You" : this.rival;
  }

  /** A few words on whose turn it is or who has won. */
  get status(): string {
    const { rules, state, seat } = this;
    if (this.inProgress) {
      if (seat === null) return `${this.seatName(rules.turn(state))} to play`;
      return this.series?.trouble ?? (this.isMyTurn ? "Your turn" : `${this.rival} is thinking`);
    }
    const winner = rules.winner(state);
    return winner === null ? "Draw" : `${this.nameOf(winner)} ${winner === seat ? "have" : "has"} won!`;
  }

  /** Puts the cursor where a move is played. The window glides there, so that the player keeps their bearings. */
  aim(move: number): void {
    const { board } = this;
    const { left, top, lag } = board;
    const cell = this.cellOf(move);
    if (cell >= 0) board.moveTo(cell);
    this.app.repaint();
    if (!this.app.isShowing(this) || (left === board.left && top === board.top)) return;
    const [dx, dy] = [left + lag[0] - board.left, top + lag[1] - board.top];
    const glide = (progress: number): void => {
      board.lag = [dx * (1 - progress), dy * (1 - progress)];
    };
    glide(0);
    this.run("glide", this.frames(AIM_MS, glide));
  }

  /** An invitation, or a reload during a linked match, needs no keys. */
  override launched(): void {
    const link = Link.invited();
    if (!link) return;
    this.app.showMainMenu();
    this.#enter(link);
  }

  override save(): void {
    if (!this.series) super.save();
  }

  override leave(): void {
    const leave = (): void => {
      this.series?.close();
      super.leave();
    };
    const cost = this.series?.costOfLeaving;
    if (cost) this.app.confirm("LEAVE?", cost, leave);
    else leave();
  }

  override unfinished(): Item[] {
    const code = Link.resumable();
    const rejoin = code ? [{ label: `REJOIN ${code}`, act: () => this.#enter(Link.join(code)) }] : [];
    return [...rejoin, ...super.unfinished()];
  }

  override modes(): Item[] {
    return [
      { label: "2 PLAYERS", act: () => this.replace(() => this.begin(this.newSetup())) },
      { label: "VS PHONE", act: () => this.#chooseLevel() },
      { label: "LINK", act: () => showLinkMenu(this.app, (link) => this.#enter(link)) },
    ];
  }

  override scores(): Page[] {
    const counts = (name: string): number[] => OUTCOMES.map((outcome) => this.app.scores.get(`${name} ${outcome}`));
    const rows = [...LEVELS, "LINK"].map((name) => [name, ...counts(name)].join("\t")).join("\n");
    const [first, second, drawn] = counts(TOGETHER);
    const together = `First player won\t${first}\nSecond player won\t${second}\nDrawn\t${drawn}`;
    return [["SCORES", `\tWon\tLost\tDrawn\n${rows}\n\nTwo players at one phone:\n${together}`]];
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

  protected override again(): Action | null {
    const { series, seat } = this;
    if (series?.isOpen === false) return null;
    const label = series ? `${series.isAsked ? "ACCEPT " : ""}REMATCH` : "PLAY AGAIN";
    return { label, act: () => this.#rematch(seat === null ? null : 1 - seat) };
  }

  protected override askToRestart(): void {
    const { series, app } = this;
    if (!series) super.askToRestart();
    else if (!series.isOpen) app.tell("LINK CLOSED", series.status.text);
    else app.confirm("RESTART?", "Ask your friend to give up this game and start another?", () => this.restart());
  }

  protected override exit(): void {
    const { series } = this;
    if (!series?.isOpen) super.exit();
    else
      this.app.confirm("EXIT?", `The match waits for two hours. Its code is ${series.status.code}.`, () =>
        super.exit(),
      );
  }

  protected override resultMenu(): MenuPlan {
    const plan = super.resultMenu();
    return { ...plan, text: [plan.text, this.series?.news].filter(Boolean).join("\n") };
  }

  protected report(): (string | undefined)[] {
    return [this.side ? `You are ${this.side}` : "", this.status, this.series?.news];
  }

  /** Paints which side is the player's, and any news of the link. A game calls it last. */
  protected paintNotes(g: Graphics): void {
    const { app, side, series, board } = this;
    if (app.scene !== this) return;
    const made = this.history.moves.length;
    // Over the first two moves, a game may need the whole foot.
    if (side && made > 1 && this.inProgress && !this.rightKey())
      write(g, `You: ${side}`, WIDTH - 4, FOOT + 1, app.look.ink, SMALL, RIGHT);
    const isNew = series && side && made <= (this.seat ?? 0);
    const text = series?.news || (isNew && `You are ${side}, and go ${this.seat ? "second" : "first"}.`);
    if (!text) return;
    const low = FOOT - 4 - messageLines(text).length * LINE;
    writeMessage(g, text, board.place(board.cursor)[1] + board.layout.cell > low ? NOTE_TOP : low, app.look);
  }

  /** Adds the finished round to the scores, or with -1 takes it out. */
  tally(by: number): void {
    const { seat, level } = this;
    const name = seat === null ? TOGETHER : level === null ? "LINK" : LEVELS[level];
    this.app.scores.count(`${name} ${OUTCOMES[this.#outcome()]}`, by);
  }

  protected override proceed(): void {
    super.proceed();
    const { level } = this;
    if (level !== null && this.inProgress && !this.isMyTurn) this.run("opponent", this.#answer(level));
    else this.cancel("opponent");
  }

  #enter(link: Link): void {
    const match = this.twin();
    match.series = new Series(link, match);
    this.app.open(new Lobby(this.app, match.series));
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
    } else {
      series.wish();
      this.resume();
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

  /** The place in `OUTCOMES` of a finished round, for the player here or else for the one who started. */
  #outcome(): number {
    const winner = this.rules.winner(this.state);
    return winner === null ? 2 : winner === (this.seat ?? 0) ? 0 : 1;
  }

  #finish(): void {
    this.app.sound([WON, this.seat === null ? WON : LOST, DRAWN][this.#outcome()]);
    // A save of the first release may hold a round that was counted and then taken back.
    if (this.notes.counted) return;
    this.notes.counted = 1;
    this.tally(1);
    this.save();
  }
}
