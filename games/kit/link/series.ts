/**
 * A series of rounds with a player at another phone. Both phones work out the game from the same messages, their own
 * included, and pass over any that breaks the rules. A resumed link gives every message again, so nothing is saved.
 */
import { type Link, type LinkMessage, type LinkStatus, Random, System, type Task, Thread } from "candybar";
import { toBytes, toText } from "../ascii.ts";
import type { MatchRules } from "../match-rules.ts";
import type { Menu } from "../menu.ts";
import { isIntegers } from "../numbers.ts";
import type { Play } from "../play.ts";
import { Offers } from "./offers.ts";
import { restartQuestion } from "./restart-question.ts";

/**
 * A message is whole numbers with commas between them.
 * `READY, round, options...`: a round begins once both have sent this for it, with the options of the link's seat 0.
 * `MOVE, round, index, move`: `index` counts the round's moves from 0.
 * `ASK, round` and `DECLINE, round`: a wish for that round, and its refusal. The first release ignores both.
 */
const READY = 1;
const MOVE = 2;
const ASK = 3;
const DECLINE = 4;

const PATIENCE_MS = 1000;

/** The screen on which a series is played. */
export interface LinkedMatch extends Play<unknown> {
  readonly rules: MatchRules<unknown>;
  aim(move: number): void;
  tally(by: number): void;
}

export class Series {
  readonly #link: Link;
  readonly #match: LinkedMatch;
  /** Counts from 0, and is -1 before the first. */
  #round = -1;
  /** How many of the round's moves have come through the link. Our own are shown before they come back. */
  #agreed = 0;
  #offers = new Offers();
  /** The question that is on the screen while the other player asks for a restart. */
  #question: Menu | null = null;
  /** How many messages of our own have followed our last move. */
  #sinceMove = Infinity;
  /** When the link first said that our last move had not arrived. */
  #unsentAt = Infinity;

  constructor(link: Link, match: LinkedMatch) {
    this.#link = link;
    this.#match = match;
    new Thread({ run: () => this.#listen() }).start();
  }

  get status(): LinkStatus {
    return this.#link.getStatus();
  }

  get isOpen(): boolean {
    return this.status.state !== "closed";
  }

  /** Whether the other player is waiting for this one to agree to the next round. */
  get isAsked(): boolean {
    return this.isOpen && this.#offers.wishes[1 - this.status.seat] === true;
  }

  /** A few words to stand in place of whose turn it is while the link is in trouble, or else null. */
  get trouble(): string | null {
    const { state, text } = this.status;
    if (state === "linked") return this.#isStuck ? "Sending..." : null;
    return this.isOpen ? text : "The link is closed";
  }

  /** What else the player should know about the link or the next round. Empty if there is nothing to tell. */
  get news(): string {
    const { state, text, seat } = this.status;
    const { wishes, declinedBy } = this.#offers;
    const { inProgress } = this.#match;
    if (this.#isStuck) return "Your move is not sent yet.";
    if (state !== "linked" && !inProgress) return text;
    if (!this.isOpen) return "";
    if (declinedBy === 1 - seat) return "Your friend wants to play on.";
    if (wishes[seat]) return `${inProgress ? "Restart" : "Rematch"} offered...`;
    return this.isAsked && !inProgress ? "Friend wants a rematch" : "";
  }

  /** What the player should know before leaving, if anything. */
  get costOfLeaving(): string {
    const ending = this.isOpen && this.#match.inProgress ? "This ends the match. " : "";
    return (
      ending + (this.#isUnsent ? "Your last move is not sent yet. Keep this page open, and it goes when it can." : "")
    );
  }

  get #isUnsent(): boolean {
    return this.isOpen && (this.status.unsent ?? 0) > this.#sinceMove;
  }

  /** A move that is only on its way is not worth a warning. */
  get #isStuck(): boolean {
    const isLate = System.currentTimeMillis() - this.#unsentAt >= PATIENCE_MS;
    return this.#isUnsent && (isLate || this.status.state !== "linked");
  }

  /** Asks for the next round, or agrees to it. */
  wish(): void {
    if (this.#offers.mustAsk(this.status.seat)) this.#send(ASK, this.#round + 1);
    else this.#send(READY, this.#round + 1, ...this.#match.newSetup().slice(1));
  }

  /** Sends the move that has just been made at this phone. */
  sendLastMove(): void {
    const { moves } = this.#match.history;
    this.#send(MOVE, this.#round, moves.length - 1, moves[moves.length - 1]);
  }

  close(): void {
    if (this.isOpen) this.#link.close();
  }

  #send(...numbers: number[]): void {
    if (this.isOpen) this.#link.send(toBytes(numbers.join()));
  }

  *#listen(): Task {
    const { app } = this.#match;
    let greeted = false;
    while (this.isOpen) {
      const message = yield* this.#link.read();
      if (message) this.#receive(message);
      if (!greeted && this.status.seat >= 0) {
        greeted = true;
        this.wish();
      }
      this.#watchDelivery();
      this.#putQuestion();
      app.repaint();
    }
    // After a round, the result says so and stays in view.
    if (app.includes(this.#match) && this.#match.inProgress) app.tell("LINK CLOSED", this.status.text, true);
  }

  #receive({ seat, data, replayed }: LinkMessage): void {
    const numbers = toText(data).split(",").map(Number.parseFloat);
    if (!isIntegers(numbers)) return;
    const [kind, round, ...rest] = numbers;
    const offers = this.#offers;
    const own = this.status.seat;
    if (seat === own) this.#sinceMove = kind === MOVE ? 0 : this.#sinceMove + 1;
    if (round === this.#round + 1) {
      if (kind === DECLINE) offers.lapse(seat);
      else if (kind === READY || kind === ASK) offers.wish(seat, kind === READY ? rest : undefined);
      if (offers.ready[0] && offers.ready[1]) this.#begin(offers.ready[0]);
      else if (seat !== own && !replayed && round > 0 && offers.owesReadiness(own)) this.wish();
    } else if (kind === MOVE && round === this.#round && round >= 0 && rest.length === 2 && rest[0] === this.#agreed) {
      if (!this.#take(seat, rest[1], replayed)) return;
      this.#agreed++;
      offers.lapse(-1);
      if (this.#agreed === this.#match.history.moves.length && !this.#match.inProgress) this.#score(replayed);
    }
  }

  /**
   * A replayed round has usually been counted, but not if its last move came while the phone was frozen and the game
   * then closed. So the last round that was counted is kept with the options.
   */
  #score(replayed: boolean): void {
    const { options } = this.#match.app;
    const { seed } = this.status;
    if (options.get("link seed") === seed && options.get("link round") >= this.#round) return;
    if (replayed) this.#match.tally(1);
    options.set("link seed", seed);
    options.set("link round", this.#round);
  }

  /** Repaints when a move has been on its way for too long. */
  #watchDelivery(): void {
    if (!this.#isUnsent) this.#unsentAt = Infinity;
    if (!this.#isUnsent || this.#unsentAt < Infinity) return;
    const { app } = this.#match;
    this.#unsentAt = System.currentTimeMillis();
    new Thread({
      *run(): Task {
        yield* Thread.sleep(PATIENCE_MS);
        app.repaint();
      },
    }).start();
  }

  /** Shows the question for as long as the other player wants to give up the round. */
  #putQuestion(): void {
    const { app, inProgress } = this.#match;
    const question = this.#question;
    const isDue = this.isAsked && inProgress && !this.#offers.wishes[this.status.seat];
    if (isDue === (question !== null)) return;
    if (question) {
      if (app.includes(question)) app.close(question);
      this.#question = null;
      return;
    }
    const decline = (): void => this.#send(DECLINE, this.#round + 1);
    this.#question = restartQuestion(app, () => this.wish(), decline);
    app.open(this.#question, true);
  }

  #begin(options: readonly number[]): void {
    const { seed, seat } = this.status;
    const round = this.#round + 1;
    const random = new Random(seed);
    for (let past = 0; past < round; past++) random.nextInt();
    try {
      this.#match.begin([random.nextInt(), ...options], { seat: (seat + round) % 2 });
    } catch {
      this.close();
      this.#match.app.showMainMenu();
      this.#match.app.tell("LINK CLOSED", "This phone cannot play the other's options.");
    }
    this.#round = round;
    this.#agreed = 0;
    this.#offers = new Offers();
  }

  /** Whether a move is the round's next one. If it is not yet on the board, it is made. */
  #take(sender: number, move: number, replayed: boolean): boolean {
    const match = this.#match;
    const { history, rules } = match;
    if (history.moves.length > this.#agreed) {
      if (sender !== this.status.seat) return false;
      if (history.moves[this.#agreed] === move) return true;
      // A key was pressed while a resumed match was still catching up. The move that was sent first stands.
      history.rewind(this.#agreed);
    }
    if (rules.turn(history.state) !== (sender + this.#round) % 2) return false;
    if (!(replayed ? history.play(move) : match.move(move))) return false;
    match.aim(move);
    return true;
  }
}
