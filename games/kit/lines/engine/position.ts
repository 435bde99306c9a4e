/** The engine's board. A move updates only the lines through it, so threats and the evaluation are always at hand. */
import { BARE_FOUR, BUILDING_FOUR, FOUR_THREE, Ratings, THREAT_KINDS, WINNING_FOUR } from "./rating.ts";
import { MIDDLE, shapeOf } from "./shape.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export const EMPTY = 0;
/** A stone is its side plus one, so a wall has both sides' bits. */
const WALL = 3;
/** Walls this thick surround the board, so no line needs a bounds check. */
const MARGIN = MIDDLE;
/** Moves are looked for no further than this from the stones. */
const HALO = 3;
/** The weights are finer than a score. */
export const FRACTION_BITS = 2;

// What a move overwrites, and `undo` puts back.
const SAVED_SPOT = 0;
const SAVED_JOURNAL = 1;
const SAVED_SCORES = 2;
const SAVED_BOX = 4;
const SAVED_SIZE = 8;

/** A place on this walled board is a "spot"; a "cell" is the rules' `y * size + x`. Sides are 0 and 1. */
export class Position {
  readonly size: number;
  readonly stride: number;
  /** How far a stone affects the shapes along a line. */
  readonly reach: number;
  /** The distance to the next spot, in each of the four directions. */
  readonly steps: Int32Array;
  readonly stones: Uint8Array;
  /** For each empty spot, side 0's cross in the low half and side 1's in the high half. */
  readonly crosses: Int32Array;
  readonly ratings: Ratings;
  /** The side to move. */
  side = 0;
  stoneCount = 0;
  /** Two independent hashes of the stones and the side to move. */
  hash = 0;
  check = 0;
  /** Moves made since `load`, which is the measure of the engine's work. */
  work = 0;
  // The columns and rows worth looking at.
  left: number;
  top: number;
  right = 0;
  bottom = 0;

  readonly #exact: boolean;
  /** For each spot and direction, its neighbours on that line at two bits each. */
  readonly #lines: Int32Array;
  /** For each such line, both sides' shapes plus one, or 0 until the line is first seen. */
  readonly #shapes: Uint8Array;
  /** For each side, how many empty spots make each kind of threat. */
  readonly #threats = new Int32Array(2 * THREAT_KINDS);
  /** The evaluation for each side, if it were to move. */
  readonly #scores = new Int32Array(2);
  readonly #saved: Int32Array;
  /** Pairs of a spot and the crosses that it had before a move. */
  readonly #journal: Int32Array;
  #journalLength = 0;

  constructor(size: number, exact: boolean, weights: Weights = WEIGHTS) {
    const stride = size + MARGIN;
    const spots = (size + 2 * MARGIN + 1) * stride;
    this.size = size;
    this.stride = stride;
    this.left = this.top = size;
    this.reach = exact ? MIDDLE : MIDDLE - 1;
    this.steps = Int32Array.of(1, stride, stride + 1, stride - 1);
    this.stones = new Uint8Array(spots).fill(WALL);
    this.crosses = new Int32Array(spots);
    this.ratings = new Ratings(weights);
    this.#exact = exact;
    this.#lines = new Int32Array(spots * 4);
    this.#shapes = new Uint8Array(1 << (4 * this.reach));
    this.#saved = new Int32Array(size * size * SAVED_SIZE);
    this.#journal = new Int32Array(size * size * 16 * this.reach);
    for (let cell = 0; cell < size * size; cell++) this.stones[this.spotOf(cell)] = EMPTY;
    for (let cell = 0; cell < size * size; cell++) this.#survey(this.spotOf(cell));
  }

  spotAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  spotOf(cell: number): number {
    return this.spotAt(cell % this.size, Math.floor(cell / this.size));
  }

  cellOf(spot: number): number {
    const offset = spot - this.spotAt(0, 0);
    return Math.floor(offset / this.stride) * this.size + (offset % this.stride);
  }

  /** The four shapes that `side` would make on an empty spot. */
  cross(spot: number, side: number): number {
    return (this.crosses[spot] >>> (side << 4)) & 0xffff;
  }

  /** The threat that `side` would make on an empty spot. */
  threat(spot: number, side: number): number {
    return this.ratings.threat[this.cross(spot, side)];
  }

  /** On how many spots `side` could make this kind of threat. */
  count(side: number, threat: number): number {
    return this.#threats[side * THREAT_KINDS + threat];
  }

  canMakeFour(side: number): boolean {
    const fours = this.count(side, BARE_FOUR) + this.count(side, BUILDING_FOUR) + this.count(side, FOUR_THREE);
    return fours + this.count(side, WINNING_FOUR) > 0;
  }

  /** A spot on which `side` makes this kind of threat, or 0. The spots that the last move changed are tried first. */
  find(side: number, threat: number): number {
    const journal = this.#journal;
    for (let i = this.#journalLength - 2; i >= 0; i -= 2) {
      const spot = journal[i];
      if (this.stones[spot] === EMPTY && this.threat(spot, side) === threat) return spot;
    }
    return 0;
  }

  /** How good the position looks for the side to move. A lead of 200 wins about three games in four. */
  evaluate(): number {
    return this.#scores[this.side] >> FRACTION_BITS;
  }

  /** Replaces all the stones. `stones` has 0 for an empty cell, or a side plus one. */
  load(stones: ArrayLike<number>, sideToMove: number): void {
    while (this.stoneCount > 0) this.undo();
    for (let cell = 0; cell < stones.length; cell++) {
      if (stones[cell] === EMPTY) continue;
      if (this.side !== stones[cell] - 1) this.pass();
      this.play(this.spotOf(cell));
    }
    if (this.side !== sideToMove) this.pass();
    this.work = 0;
  }

  /** Hands the turn over without a move. A second call takes it back. */
  pass(): void {
    this.side ^= 1;
    this.hash = ~this.hash;
  }

  /** Puts a stone of the side to move on an empty spot. */
  play(spot: number): void {
    const { stones, crosses, reach } = this;
    const lines = this.#lines;
    const shapes = this.#shapes;
    const journal = this.#journal;
    const stone = this.side + 1;
    this.#save(spot);
    let length = this.#journalLength;
    stones[spot] = stone;
    this.#tally(crosses[spot] & 0xffff, 0, -1);
    this.#tally(crosses[spot] >>> 16, 1, -1);
    // Occupied spots go stale. That is safe, because moves are undone in the opposite order.
    for (let direction = 0; direction < 4; direction++) {
      const step = this.steps[direction];
      const shift = direction << 2;
      let other = spot + reach * step;
      for (let bit = 0; bit < 4 * reach; bit += 2, other -= step) {
        if (other === spot) other -= step;
        if (stones[other] !== EMPTY) continue;
        const line = lines[other * 4 + direction] | (stone << bit);
        lines[other * 4 + direction] = line;
        const both = (shapes[line] || this.#learn(line)) - 1;
        const before = crosses[other];
        const after = (before & ~(0xf000f << shift)) | (((both & 15) | ((both >> 4) << 16)) << shift);
        if (after === before) continue;
        crosses[other] = after;
        journal[length++] = other;
        journal[length++] = before;
        if ((after ^ before) & 0xffff) this.#replace(before & 0xffff, after & 0xffff, 0);
        if ((after ^ before) >>> 16) this.#replace(before >>> 16, after >>> 16, 1);
      }
    }
    this.#journalLength = length;
    this.#mix(spot, stone);
    this.pass();
    this.work++;
  }

  /** Takes back the last stone. It is then its owner's turn. */
  undo(): void {
    const { stones, crosses, reach } = this;
    const { threat } = this.ratings;
    const lines = this.#lines;
    const threats = this.#threats;
    const journal = this.#journal;
    const saved = this.#saved;
    const at = --this.stoneCount * SAVED_SIZE;
    const spot = saved[at + SAVED_SPOT];
    const stone = stones[spot];
    for (let i = saved[at + SAVED_JOURNAL]; i < this.#journalLength; i += 2) {
      const before = journal[i + 1];
      const after = crosses[journal[i]];
      crosses[journal[i]] = before;
      threats[threat[after & 0xffff]]--;
      threats[threat[before & 0xffff]]++;
      threats[THREAT_KINDS + threat[after >>> 16]]--;
      threats[THREAT_KINDS + threat[before >>> 16]]++;
    }
    for (let direction = 0; direction < 4; direction++) {
      const step = this.steps[direction];
      let other = spot + reach * step;
      for (let bit = 0; bit < 4 * reach; bit += 2, other -= step) {
        if (other === spot) other -= step;
        lines[other * 4 + direction] &= ~(stone << bit);
      }
    }
    stones[spot] = EMPTY;
    threats[this.threat(spot, 0)]++;
    threats[THREAT_KINDS + this.threat(spot, 1)]++;
    this.#journalLength = saved[at + SAVED_JOURNAL];
    this.#scores[0] = saved[at + SAVED_SCORES];
    this.#scores[1] = saved[at + SAVED_SCORES + 1];
    this.left = saved[at + SAVED_BOX];
    this.top = saved[at + SAVED_BOX + 1];
    this.right = saved[at + SAVED_BOX + 2];
    this.bottom = saved[at + SAVED_BOX + 3];
    this.#mix(spot, stone);
    if (this.side !== stone - 1) this.pass();
  }

  /** Notes what `undo` needs, and widens the box round the stones. */
  #save(spot: number): void {
    const saved = this.#saved;
    const at = this.stoneCount++ * SAVED_SIZE;
    saved[at + SAVED_SPOT] = spot;
    saved[at + SAVED_JOURNAL] = this.#journalLength;
    saved[at + SAVED_SCORES] = this.#scores[0];
    saved[at + SAVED_SCORES + 1] = this.#scores[1];
    saved[at + SAVED_BOX] = this.left;
    saved[at + SAVED_BOX + 1] = this.top;
    saved[at + SAVED_BOX + 2] = this.right;
    saved[at + SAVED_BOX + 3] = this.bottom;
    const x = (spot - MARGIN) % this.stride;
    const y = (((spot - MARGIN) / this.stride) | 0) - MARGIN;
    this.left = Math.min(this.left, Math.max(x - HALO, 0));
    this.top = Math.min(this.top, Math.max(y - HALO, 0));
    this.right = Math.max(this.right, Math.min(x + HALO, this.size - 1));
    this.bottom = Math.max(this.bottom, Math.min(y + HALO, this.size - 1));
  }

  /** Adds a stone to the hashes, or takes it out again. */
  #mix(spot: number, stone: number): void {
    const mixed = scramble(spot * 2 + stone);
    this.hash ^= mixed;
    this.check ^= scramble(mixed);
  }

  #replace(before: number, after: number, side: number): void {
    this.#tally(before, side, -1);
    this.#tally(after, side, 1);
  }

  /** Adds a cross of `side` to the totals, or with a `sign` of -1 takes it out. */
  #tally(cross: number, side: number, sign: number): void {
    const { ratings } = this;
    this.#threats[side * THREAT_KINDS + (ratings.threat[cross] || ratings.rate(cross))] += sign;
    this.#scores[side] += sign * ratings.toMove[cross];
    this.#scores[side ^ 1] -= sign * ratings.waiting[cross];
  }

  /** Reads the lines through a spot of the empty board, where only the walls matter. */
  #survey(spot: number): void {
    for (let direction = 0; direction < 4; direction++) {
      let line = 0;
      for (let distance = this.reach; distance >= -this.reach; distance--) {
        if (distance !== 0) line = (line << 2) | this.stones[spot + distance * this.steps[direction]];
      }
      this.#lines[spot * 4 + direction] = line;
      const shape = ((this.#shapes[line] || this.#learn(line)) - 1) & 15;
      this.crosses[spot] |= (shape * 0x10001) << (direction << 2);
    }
    this.#tally(this.cross(spot, 0), 0, 1);
    this.#tally(this.cross(spot, 1), 1, 1);
  }

  #learn(line: number): number {
    let first = 0;
    let second = 0;
    for (let i = 0; i < 2 * this.reach; i++) {
      const place = MIDDLE - this.reach + i + (i < this.reach ? 0 : 1);
      first |= ((line >> (2 * i)) & 1) << place;
      second |= ((line >> (2 * i + 1)) & 1) << place;
    }
    const exact = this.#exact;
    this.#shapes[line] = 1 + shapeOf(first & ~second, second, exact) + 16 * shapeOf(second & ~first, first, exact);
    return this.#shapes[line];
  }
}

/** Spreads a number's bits, so that hashing needs no table of random numbers. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}
