/** The transposition table: what the search has already found out about each position. */
import type { Position } from "./position.ts";
import { PROVED } from "./tactics.ts";

// What a remembered score says of the true one. An exact score is both.
export const AT_LEAST = 1;
export const AT_MOST = 2;

const CHECK = 0;
const SCORE = 1;
const DEPTH = 2;
const BOUND_AND_SPOT = 3;
const ENTRY_SIZE = 4;

export class Memory {
  readonly #entries: Int32Array;
  readonly #mask: number;

  /** Room for `2 ** bits` positions. */
  constructor(bits: number) {
    this.#entries = new Int32Array(ENTRY_SIZE << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** The entry for a position, or -1. */
  find(position: Position): number {
    const entry = (position.hash & this.#mask) * ENTRY_SIZE;
    return this.#entries[entry + CHECK] === position.check && this.bound(entry) !== 0 ? entry : -1;
  }

  /** Wins are stored as a distance from their own position, and returned as a distance from the root. */
  score(entry: number, ply: number): number {
    return shiftWin(this.#entries[entry + SCORE], -ply);
  }

  depth(entry: number): number {
    return this.#entries[entry + DEPTH];
  }

  bound(entry: number): number {
    return this.#entries[entry + BOUND_AND_SPOT] & 3;
  }

  /** The best move, or 0. */
  spot(entry: number): number {
    return this.#entries[entry + BOUND_AND_SPOT] >> 2;
  }

  store(position: Position, ply: number, depth: number, score: number, bound: number, spot: number): void {
    const entries = this.#entries;
    const entry = (position.hash & this.#mask) * ENTRY_SIZE;
    entries[entry + CHECK] = position.check;
    entries[entry + SCORE] = shiftWin(score, ply);
    entries[entry + DEPTH] = depth;
    entries[entry + BOUND_AND_SPOT] = (spot << 2) | bound;
  }
}

function shiftWin(score: number, plies: number): number {
  if (score > PROVED) return score + plies;
  return score < -PROVED ? score - plies : score;
}
