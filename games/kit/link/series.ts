/**
 * A series of rounds with a player at another phone. Both phones work out the game from the same messages, their own
 * included, and pass over any that breaks the rules. A resumed link gives every message again, so nothing is saved.
 */
import { type Link, type LinkMessage, type LinkStatus, Random, type Task, Thread } from "candybar";
import { toBytes, toText } from "../ascii.ts";
import type { MatchRules } from "../match-rules.ts";
import { isIntegers } from "../numbers.ts";
import type { Play } from "../play.ts";

/**
 * A message is whole numbers with commas between them.
 * `READY, round, options...`: a round begins once both have sent this for it, with the options of the link's seat 0.
 * `MOVE, round, index, move`: `index` counts the round's moves from 0.
 */
const READY = 1;
const MOVE = 2;

/** The screen on which a series is played. */
export interface LinkedMatch extends Play<unknown> {
  readonly rules: MatchRules<unknown>;
  aim(move: number): void;
}

export class Series {
  readonly #link: Link;
  readonly #match: LinkedMatch;
  /** Counts from 0, and is -1 before the first. */
  #round = -1;
  /** How many of the round's moves have come through the link. Our own are shown before they come back. */
  #agreed = 0;
  /** The options with which each of the link's seats is ready for the next round. */
  #ready: (number[] | undefined)[] = [];
  /** An offer stands until it is taken, but it is news only until the next move. */
  #isOfferFresh = false;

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
    return this.isOpen && this.#ready[1 - this.status.seat] !== undefined;
  }

  /** What the player should know about the link or the next round, or null if there is nothing to tell. */
  get news(): string | null {
    const { state, text } = this.status;
    const isTrouble = state !== "linked" && (this.#match.inProgress || this.#isOfferFresh);
    if (isTrouble) return this.isOpen ? text : "The link is closed";
    if (!this.#isOfferFresh) return null;
    return this.isAsked ? "Friend wants a rematch" : "Rematch offered...";
  }

  /** Asks for the next round, or agrees to it. */
  offerRound(): void {
    this.#send(READY, this.#round + 1, ...this.#match.newSetup().slice(1));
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
        this.offerRound();
      }
      app.repaint();
    }
    if (app.includes(this.#match)) app.tell("LINK CLOSED", this.status.text);
  }

  #receive({ seat, data, replayed }: LinkMessage): void {
    const numbers = toText(data).split(",").map(Number.parseFloat);
    if (!isIntegers(numbers)) return;
    const [kind, round, ...rest] = numbers;
    if (kind === READY && round === this.#round + 1) {
      this.#ready[seat] ??= rest;
      this.#isOfferFresh = true;
      if (this.#ready[0] && this.#ready[1]) this.#begin(this.#ready[0]);
    } else if (kind === MOVE && round === this.#round && round >= 0 && rest.length === 2 && rest[0] === this.#agreed) {
      if (!this.#take(seat, rest[1], replayed)) return;
      this.#agreed++;
      this.#isOfferFresh = false;
    }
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
    this.#ready = [];
    this.#isOfferFresh = false;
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
