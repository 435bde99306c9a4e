/** Turns positions into sums of weights, and fitted weights into the engine's tables. */
import { EMPTY, type Position } from "../../games/kit/lines/engine/position.ts";
import { pairIndex, pairsOf } from "../../games/kit/lines/engine/rating.ts";
import { FIVE, ONE } from "../../games/kit/lines/engine/shape.ts";
import type { Terms } from "./fit.ts";

/** Each pair of shapes has a weight of its own, and shares one with every pair that has either shape. */
const PAIRS = Array.from({ length: FIVE }, (_, a) => Array.from({ length: a + 1 }, (_, b) => [a, b])).flat();
const PER_SIDE = PAIRS.length + FIVE;
/** Pairs before this hold no stone but the new one. They are worth nothing, and so is an empty board. */
const FIRST_PAIR = pairIndex(ONE + 1, 0);
export const WEIGHT_COUNT = 2 * PER_SIDE;

/** The terms of some spots: first the crosses of the side to move, then the other side's times `sign`. */
export function termsOf(position: Position, spots: readonly number[], sign: number): Terms {
  const factors = new Int16Array(WEIGHT_COUNT);
  for (const spot of spots) {
    if (position.stones[spot] !== EMPTY) continue;
    for (const other of [0, 1]) {
      for (const pair of pairsOf(position.cross(spot, position.side ^ other))) {
        for (const index of indexesOf(pair)) factors[other * PER_SIDE + index] += other ? sign : 1;
      }
    }
  }
  const terms: number[] = [];
  for (let index = 0; index < WEIGHT_COUNT; index++) if (factors[index] !== 0) terms.push(index, factors[index]);
  return Int16Array.from(terms);
}

/** The table of the side to move (0) or the other (1). */
export function tableOf(weights: Float64Array, other: number, scale: number): number[] {
  return PAIRS.map((_, pair) =>
    Math.round(scale * indexesOf(pair).reduce((sum, index) => sum + weights[other * PER_SIDE + index], 0)),
  );
}

function indexesOf(pair: number): number[] {
  if (pair < FIRST_PAIR) return [];
  return [pair, ...PAIRS[pair].filter((shape) => shape > ONE).map((shape) => PAIRS.length + shape)];
}
