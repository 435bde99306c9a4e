/**
 * Keeps seats in the tab's own storage, so that two tabs are two players. A tab that closes parks its seats where
 * the next tab to open the same code can claim them.
 */
import { parseSeat, type Seat, type SeatStore } from "../../../link/seat.ts";

const PREFIX = "candybar-link ";
const PARKED_MS = 2 * 60 * 60_000;

export class TabSeatStore implements SeatStore {
  readonly #game: string;
  readonly #held = new Map<string, Seat>();

  constructor(game: string) {
    this.#game = game;
    attempt(() => {
      for (const key of Object.keys(localStorage)) {
        const fresh = Date.now() - Number.parseInt(localStorage.getItem(key) ?? "", 10) < PARKED_MS;
        if (key.startsWith(PREFIX) && !fresh) localStorage.removeItem(key);
      }
    });
  }

  load(code: string): Seat | null {
    const key = this.#key(code);
    const own = parseSeat(attempt(() => sessionStorage.getItem(key)));
    const parked = parseSeat(attempt(() => localStorage.getItem(key)?.replace(/^\d+ /, "") ?? null));
    // A parked seat with another token is the other player's, and one with a shorter log is out of date.
    const keepOwn = own && (!parked || parked.token !== own.token || parked.log.length < own.log.length);
    const seat = keepOwn ? own : parked;
    if (seat && seat === parked) attempt(() => localStorage.removeItem(key));
    if (seat) this.save(code, seat);
    return seat;
  }

  save(code: string, seat: Seat): void {
    this.#held.set(code, seat);
    attempt(() => sessionStorage.setItem(this.#key(code), JSON.stringify(seat)));
  }

  remove(code: string): void {
    this.#held.delete(code);
    attempt(() => sessionStorage.removeItem(this.#key(code)));
  }

  /** Call it when the page may be about to go, or the game has ended. */
  park(): void {
    for (const [code, seat] of this.#held) {
      if (seat.bond) attempt(() => localStorage.setItem(this.#key(code), `${Date.now()} ${JSON.stringify(seat)}`));
    }
  }

  /** Call it when the page turns out to have stayed. */
  unpark(): void {
    for (const code of this.#held.keys()) attempt(() => localStorage.removeItem(this.#key(code)));
  }

  #key(code: string): string {
    return `${PREFIX}${this.#game} ${code}`;
  }
}

/** Storage may be forbidden or full. A match then goes on from memory, and only a reload loses it. */
function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}
