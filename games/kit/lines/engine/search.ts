/** Principal variation search with iterative deepening. It pauses often, and its caller decides when to stop. */
import { AT_LEAST, AT_MOST, Memory } from "./memory.ts";
import { centremost, listMoves, takeBest } from "./moves.ts";
import type { Position } from "./position.ts";
import { BARE_FOUR, WINNING, WINNING_FOUR } from "./rating.ts";
import { PROVED, verdict, WIN, winByFours } from "./tactics.ts";

/** Work that pauses between slices. It may be dropped at any pause. */
export type Sliced<Result = void> = Generator<void, Result, void>;

interface Candidate {
  readonly spot: number;
  readonly bonus: number;
  isLost: boolean;
}

/** Moves tried between pauses: without a JIT, well under the time that a job rests. */
const SLICE = 28;
/** Depth is counted in eighths of a move, so that a forced reply can cost less than a free choice. */
const MOVE = 8;
const REPLY_TO_THREE = 4;
const MAX_DEPTH = 40 * MOVE;
const MAX_PLY = 80;
/** How far the evaluation is trusted to fall, and to rise, in each eighth of a move that is left. */
const MOST_FALL = 6;
const MOST_RISE = 10;
const RISE_MARGIN = 50;
/** How many moves are tried at the horizon, and how many more on the principal variation. */
const BREADTH = 2;
const PRINCIPAL_BREADTH = 3;

export class Search {
  /** The best cell so far. There is one from the first pause on. */
  best = -1;
  /** Its score for the side to move. */
  score = 0;
  /** The deepest search that has been finished, in moves. */
  depth = 0;

  readonly #position: Position;
  readonly #memory: Memory;
  /** A list of moves for each ply. */
  readonly #moves: Int32Array[] = [];
  #pauseAt = 0;

  constructor(position: Position, memoryBits: number) {
    this.#position = position;
    this.#memory = new Memory(memoryBits);
  }

  /**
   * Searches ever deeper, until the choice is clear. The board must have an empty cell, and must be loaded again
   * afterwards. `whim` gives each move a bonus of its own, so that games differ.
   */
  *deepen(whim: () => number = () => 0): Sliced {
    const position = this.#position;
    const list = this.#listAt(0);
    const count = listMoves(position, list, 0);
    let candidates: Candidate[] = [];
    for (let i = 0; i < count; i++) candidates.push({ spot: takeBest(list, i, count), bonus: whim(), isLost: false });
    this.best = position.cellOf(count > 0 ? candidates[0].spot : centremost(position));
    this.score = this.depth = this.#pauseAt = 0;
    for (let depth = MOVE; depth <= MAX_DEPTH && candidates.length > 1 && this.score < PROVED; depth += MOVE) {
      yield* this.#compare(candidates, depth);
      candidates = candidates.filter(({ isLost }) => !isLost);
      this.depth++;
      yield;
    }
  }

  /** Searches each first move, and brings one to the front whenever it is the best so far. */
  *#compare(candidates: Candidate[], depth: number): Sliced {
    const position = this.#position;
    let toBeat = -WIN;
    for (let i = 0; i < candidates.length && toBeat < PROVED; i++) {
      const candidate = candidates[i];
      const allLost = toBeat < -PROVED;
      const alpha = allLost ? toBeat : toBeat - candidate.bonus;
      position.play(candidate.spot);
      const score = yield* this.#try(depth - MOVE, allLost ? 0 : reductionFor(depth, i) >> 1, i === 0, alpha, WIN, 0);
      position.undo();
      candidate.isLost = score < -PROVED;
      if (score <= alpha) continue;
      toBeat = candidate.isLost ? score : score + candidate.bonus;
      this.best = position.cellOf(candidate.spot);
      this.score = score;
      candidates.unshift(...candidates.splice(i, 1));
    }
  }

  /** Scores the move just made. Any but the first has to beat `alpha` in cheaper searches before it gets a full one. */
  *#try(depth: number, reduction: number, isFirst: boolean, alpha: number, beta: number, ply: number): Sliced<number> {
    let score = WIN;
    if (reduction > 0) score = -(yield* this.#search(depth - reduction, -alpha - 1, -alpha, ply + 1));
    if (score > alpha && !isFirst && beta > alpha + 1)
      score = -(yield* this.#search(depth, -alpha - 1, -alpha, ply + 1));
    return score > alpha ? -(yield* this.#search(depth, -beta, -alpha, ply + 1)) : score;
  }

  *#search(depth: number, alpha: number, beta: number, ply: number): Sliced<number> {
    const position = this.#position;
    const memory = this.#memory;
    const { side } = position;
    if (this.#isSliceSpent()) yield;
    const settled = verdict(position, ply);
    if (settled) return settled;
    if (depth <= 0 || ply >= MAX_PLY) return this.#settle(beta, ply);
    if (position.count(side ^ 1, WINNING) > 0) {
      position.play(position.find(side ^ 1, WINNING));
      const score = -(yield* this.#search(depth, -beta, -alpha, ply + 1));
      position.undo();
      return score;
    }

    const entry = memory.find(position);
    const known = this.#shortcut(entry, depth, alpha, beta, ply);
    if (known !== null) return known;

    const isThreatened = position.count(side ^ 1, WINNING_FOUR) > 0;
    const breadth = BREADTH + depth / MOVE + (beta > alpha + 1 ? PRINCIPAL_BREADTH : 0);
    const moves = this.#listAt(ply);
    let bestSpot = entry < 0 ? 0 : memory.spot(entry);
    const count = listMoves(position, moves, bestSpot);
    let best = count > 0 ? -WIN : 0;
    // A loss is proved only when every move has been tried, and a move that loses at once is not counted as a try.
    for (let i = 0, tried = 0; i < count && best < beta && (tried < breadth || best < -PROVED); i++) {
      const spot = takeBest(moves, i, count);
      const rest = depth - (isThreatened && position.threat(spot, side) < BARE_FOUR ? REPLY_TO_THREE : MOVE);
      const floor = Math.max(alpha, best);
      position.play(spot);
      let score = -verdict(position, ply + 1);
      if (score === 0) {
        // Most moves are at the horizon, where a plain call saves making two generators.
        if (rest <= 0) score = -this.#settle(-floor, ply + 1);
        else score = yield* this.#try(rest, reductionFor(depth, tried), tried === 0, floor, beta, ply);
        tried++;
      }
      position.undo();
      if (score > floor) bestSpot = spot;
      best = Math.max(best, score);
      if (this.#isSliceSpent()) yield;
    }
    memory.store(position, ply, depth, best, (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0), bestSpot);
    return best;
  }

  /** A score that makes a search of the moves needless, or null: one remembered, a chain of fours, or a wide margin. */
  #shortcut(entry: number, depth: number, alpha: number, beta: number, ply: number): number | null {
    const position = this.#position;
    const memory = this.#memory;
    const enemy = position.side ^ 1;
    const isPrincipal = beta > alpha + 1;
    if (entry >= 0) {
      const score = memory.score(entry, ply);
      const bound = memory.bound(entry);
      const isDeepEnough = !isPrincipal && memory.depth(entry) >= depth;
      if (bound & AT_LEAST && score >= beta && (isDeepEnough || score > PROVED)) return score;
      if (bound & AT_MOST && score <= alpha && (isDeepEnough || score < -PROVED)) return score;
    } else {
      const win = winByFours(position, ply);
      if (win) return win;
    }
    if (isPrincipal || Math.abs(beta) > PROVED || position.count(enemy, WINNING_FOUR) > 0) return null;
    const estimate = this.#estimate();
    if (estimate + RISE_MARGIN + MOST_RISE * depth <= alpha) return estimate;
    return estimate - MOST_FALL * depth >= beta && !position.canMakeFour(enemy) ? estimate : null;
  }

  /** Scores a position at the horizon, once its fours have been played out. */
  #settle(beta: number, ply: number): number {
    const position = this.#position;
    const enemy = position.side ^ 1;
    if (position.count(enemy, WINNING) > 0) {
      position.play(position.find(enemy, WINNING));
      const score = -(verdict(position, ply + 1) || this.#settle(WIN, ply + 1));
      position.undo();
      return score;
    }
    const estimate = this.#estimate();
    return (estimate < beta && winByFours(position, ply)) || estimate;
  }

  /** The evaluation, kept well clear of the scores of proved wins. */
  #estimate(): number {
    return Math.max(-PROVED / 2, Math.min(PROVED / 2, this.#position.evaluate()));
  }

  #isSliceSpent(): boolean {
    const { work } = this.#position;
    if (work < this.#pauseAt) return false;
    this.#pauseAt = work + SLICE;
    return true;
  }

  #listAt(ply: number): Int32Array {
    const { size } = this.#position;
    while (this.#moves.length <= ply) this.#moves.push(new Int32Array(size * size));
    return this.#moves[ply];
  }
}

/** How much less deeply a move is searched at first, for coming after `tried` more promising ones. */
function reductionFor(depth: number, tried: number): number {
  return depth <= MOVE ? 0 : (MOVE / 2) * log2(tried + 1) * log2((2 * depth) / MOVE);
}

function log2(value: number): number {
  return 31 - Math.clz32(value);
}
