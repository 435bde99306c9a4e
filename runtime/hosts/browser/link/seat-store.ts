/**
 * Keeps a game's seats in the tab's own storage, so that two tabs are two players. A paired seat is also copied to
 * where every tab can see it, so that a new tab can take the place of one that was closed or killed.
 */
import { parseSeat, type Seat, type SeatStore } from "../../../link/seat.ts";
import { hold, isHeldHere, letGo, unanswered } from "./roll-call.ts";
import { SEAT_PREFIX, sharedSeatKeys } from "./seat-keys.ts";

const KEPT_MS = 2 * 60 * 60_000;

/** A shared seat is stored as `TIME JSON` under `PREFIX GAME CODE SEAT`. The first release left out the last word. */
export interface SharedSeat {
  readonly key: string;
  readonly code: string;
  readonly at: number;
  readonly seat: Seat;
}

export class TabSeatStore implements SeatStore {
  readonly #prefix: string;
  /** The token of the seat in use at each code. */
  readonly #tokens = new Map<string, string>();
  /** The tokens of the shared seats that were in use nowhere at the last `findVacant`. */
  #vacant: string[] = [];

  constructor(game: string) {
    this.#prefix = `${SEAT_PREFIX}${game} `;
    for (const key of sharedSeatKeys()) {
      if (!(Date.now() - Number.parseInt(read(key), 10) < KEPT_MS)) attempt(() => localStorage.removeItem(key));
    }
  }

  /** The unfinished seats that no tab is using, the latest first. From then on, `load` may give them. */
  async findVacant(): Promise<SharedSeat[]> {
    const unfinished = this.#shared().filter(({ seat }) => seat.ending !== "ended");
    const isOwn = ({ code, seat }: SharedSeat): boolean => this.#own(code)?.token === seat.token;
    const tokensOf = (seats: SharedSeat[]): string[] => seats.map(({ seat }) => seat.token);
    this.#vacant = [
      ...tokensOf(unfinished.filter(isOwn)).filter((token) => !isHeldHere(token)),
      ...(await unanswered(tokensOf(unfinished.filter((shared) => !isOwn(shared))))),
    ];
    return unfinished.filter(({ seat }) => this.#vacant.includes(seat.token));
  }

  load(code: string): Seat | null {
    const own = this.#own(code);
    const shared = this.#shared().filter((other) => other.code === code);
    const found = own
      ? shared.find(({ seat }) => seat.token === own.token && (seat.ending || seat.log.length >= own.log.length))
      : (shared.find(({ seat }) => !seat.ending && this.#vacant.includes(seat.token)) ??
        shared.find(({ seat }) => seat.ending === "leaving") ??
        shared.find(({ seat }) => seat.ending));
    const seat = found?.seat ?? own;
    // An ended match is forgotten two hours after its end, however often its invitation is opened.
    if (!seat || seat.ending === "ended") return seat;
    if (found) attempt(() => localStorage.removeItem(found.key));
    this.save(code, seat);
    return seat;
  }

  save(code: string, seat: Seat): void {
    const key = this.#prefix + code;
    const json = JSON.stringify(seat);
    this.#tokens.set(code, seat.token);
    hold(seat.token);
    attempt(() => (seat.ending ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, json)));
    if (seat.seed !== null) attempt(() => localStorage.setItem(`${key} ${seat.bond?.seat}`, `${Date.now()} ${json}`));
  }

  remove(code: string): void {
    attempt(() => sessionStorage.removeItem(this.#prefix + code));
  }

  release(code: string): void {
    letGo(this.#tokens.get(code) ?? "");
    this.#tokens.delete(code);
  }

  #own(code: string): Seat | null {
    return parseSeat(attempt(() => sessionStorage.getItem(this.#prefix + code)));
  }

  #shared(): SharedSeat[] {
    return sharedSeatKeys()
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => {
        const [code] = key.slice(this.#prefix.length).split(" ");
        const text = read(key);
        const seat = parseSeat(text.replace(/^\d+ /, ""));
        return seat ? { key, code, at: Number.parseInt(text, 10), seat } : [];
      })
      .sort((a, b) => b.at - a.at);
  }
}

function read(key: string): string {
  return attempt(() => localStorage.getItem(key)) ?? "";
}

/** Storage may be forbidden or full. A match then goes on from memory, and only a reload loses it. */
function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}
