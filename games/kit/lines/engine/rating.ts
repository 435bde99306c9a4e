/** Rates an empty cell for one player from its cross: the four shapes that a stone there would make, four bits each. */
import { CLOSED_THREE, CLOSED_TWO, FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO } from "./shape.ts";
import type { Weights } from "./weights.ts";

// Threats, from weakest to strongest.
/** No stone of the player's is in line with the cell. */
export const REMOTE = 1;
export const QUIET = 2;
export const DOUBLE_THREE = 3;
export const BARE_FOUR = 4;
/** A four that also builds on another line, and so may start a chain of fours. */
export const BUILDING_FOUR = 5;
export const FOUR_THREE = 6;
/** An open four or two fours at once: the next move but one wins. */
export const WINNING_FOUR = 7;
export const WINNING = 8;
export const THREAT_KINDS = 9;

/** Where the weight of two shapes on crossing lines is, in a table that lists each pair once. */
export function pairIndex(a: number, b: number): number {
  const high = Math.min(Math.max(a, b), OPEN_FOUR);
  return (high * (high + 1)) / 2 + Math.min(a, b, OPEN_FOUR);
}

/** The six pairs of shapes in a cross. */
export function pairsOf(cross: number): number[] {
  const pairs: number[] = [];
  for (let first = 0; first < 12; first += 4) {
    for (let second = first + 4; second < 16; second += 4) {
      pairs.push(pairIndex((cross >> first) & 15, (cross >> second) & 15));
    }
  }
  return pairs;
}

/** The strongest threat that a cross makes. */
export function threatOf(cross: number): number {
  const [best, second] = [cross & 15, (cross >> 4) & 15, (cross >> 8) & 15, cross >> 12].sort((a, b) => b - a);
  if (best === FIVE) return WINNING;
  if (best === OPEN_FOUR || second === FOUR) return WINNING_FOUR;
  if (best === FOUR) {
    if (second > CLOSED_THREE) return FOUR_THREE;
    return second >= OPEN_TWO ? BUILDING_FOUR : BARE_FOUR;
  }
  if (second >= OPEN_THREE) return DOUBLE_THREE;
  return best >= CLOSED_TWO ? QUIET : REMOTE;
}

const CROSSES = 1 << 16;

/** The ratings of every cross. A game meets few of them, so each is filled in when it is first seen. */
export class Ratings {
  /** 0 until the cross has been rated. */
  readonly threat = new Uint8Array(CROSSES);
  readonly toMove = new Int16Array(CROSSES);
  readonly waiting = new Int16Array(CROSSES);
  readonly attack = new Int16Array(CROSSES);
  readonly defence = new Int16Array(CROSSES);
  readonly #weights: Weights;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  /** Fills in every table for a cross, and returns its threat. */
  rate(cross: number): number {
    const { toMove, waiting, attack, defence } = this.#weights;
    for (const pair of pairsOf(cross)) {
      this.toMove[cross] += toMove[pair];
      this.waiting[cross] += waiting[pair];
      this.attack[cross] += attack[pair];
      this.defence[cross] += defence[pair];
    }
    this.threat[cross] = threatOf(cross);
    return this.threat[cross];
  }
}
