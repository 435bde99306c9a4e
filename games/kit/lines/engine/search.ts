/** Principal variation search with iterative deepening. It pauses often, and its caller decides when it has had enough. */
import { AT_LEAST, AT_MOST, Memory } from "./memory.ts";
import { listMoves, takeBest } from "./moves.ts";
import { EMPTY, type Position } from "./position.ts";
import { BARE_FOUR, WINNING, WINNING_FOUR } from "./rating.ts";
import { PROVED, verdict, WIN, winByFours } from "./tactics.ts";

/** Work that pauses between slices. It may be dropped at any pause. */
export type Sliced<Result = void> = Generator<void, Result, void>;

/** Moves tried between pauses: a few milliseconds on a slow phone with no JIT. */
const SLICE = 96;
/** Moves that one look for a chain of fours may try. */
const FOURS_WORK = 40;
/** Depth is counted in fractions of a move, so that forcing moves can cost less than quiet ones. */
const MOVE = 8;
const MAX_DEPTH = 40;
const MAX_PLY = 80;
export const T = { fut: 70, raz: 110, lmp0: 3, lmp1: 12, lmr: 3, def: 4, nul: 1, four: 8 };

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
    const moves = Array.from({ length: count }, (_, i) => ({
      spot: takeBest(list, i, count),
      bonus: whim(),
      lost: false,
    }));
    this.best = count > 0 ? position.cellOf(moves[0].spot) : centremost(position);
    this.score = this.depth = this.#pauseAt = 0;
    for (let depth = MOVE; depth <= MAX_DEPTH * MOVE; depth += MOVE) {
      if (this.score > PROVED || moves.filter((move) => !move.lost).length < 2) return;
      let alpha = -WIN;
      let tried = 0;
      for (const move of [...moves]) {
        if (move.lost) continue;
        const bonus = Math.abs(alpha) > PROVED ? 0 : move.bonus;
        const reduction = alpha < -PROVED ? 0 : reductionFor(depth, tried) >> 1;
        position.play(move.spot);
        let score = WIN;
        if (tried++ > 0) {
          score = -(yield* this.#search(depth - MOVE - reduction, bonus - alpha - 1, bonus - alpha, 1));
          if (reduction > 0 && score + bonus > alpha)
            score = -(yield* this.#search(depth - MOVE, bonus - alpha - 1, bonus - alpha, 1));
        }
        if (score + bonus > alpha) score = -(yield* this.#search(depth - MOVE, -WIN, bonus - alpha, 1));
        position.undo();
        move.lost = score < -PROVED;
        if (score + bonus <= alpha) continue;
        alpha = Math.abs(score) > PROVED ? score : score + move.bonus;
        this.best = position.cellOf(move.spot);
        this.score = score;
        moves.unshift(...moves.splice(moves.indexOf(move), 1));
        if (score > PROVED) break;
      }
      this.depth = depth / MOVE;
      yield;
    }
  }

  *#search(depth: number, alpha: number, beta: number, ply: number): Sliced<number> {
    const position = this.#position;
    const memory = this.#memory;
    const { side } = position;
    if (position.work >= this.#pauseAt) {
      yield;
      this.#pauseAt = position.work + SLICE;
    }
    const settled = verdict(position, ply);
    if (settled) return settled;
    if (depth <= 0 || ply >= MAX_PLY) return this.#settle(beta, ply);
    if (position.count(side ^ 1, WINNING) > 0) {
      position.play(position.find(side ^ 1, WINNING));
      const score = -(yield* this.#search(depth, -beta, -alpha, ply + 1));
      position.undo();
      return score;
    }

    const narrow = beta - alpha === 1;
    const entry = memory.find(position);
    let bestSpot = 0;
    if (entry >= 0) {
      const score = memory.score(entry, ply);
      const bound = memory.bound(entry);
      const deepEnough = narrow && memory.depth(entry) >= depth;
      if (bound & AT_LEAST && score >= beta && (deepEnough || score > PROVED)) return score;
      if (bound & AT_MOST && score <= alpha && (deepEnough || score < -PROVED)) return score;
      bestSpot = memory.spot(entry);
    } else {
      const win = winByFours(position, ply, position.work + FOURS_WORK);
      if (win) return win;
    }

    const threatened = position.count(side ^ 1, WINNING_FOUR) > 0;
    if (narrow && Math.abs(beta) < PROVED) {
      const estimate = this.#estimate();
      if (!threatened && estimate + 50 + (T.raz * depth) / MOVE <= alpha) return estimate;
      if (!threatened && estimate - (T.fut * depth) / MOVE >= beta && !position.canMakeFour(side ^ 1)) return estimate;
      if (T.nul && !threatened && estimate >= beta && depth >= 2 * MOVE) {
        // A stone never hurts its owner, so a position that survives a pass survives the best move.
        position.pass();
        const score = -(yield* this.#search(depth - 3 * MOVE - (depth >> 2), -beta, -alpha, ply + 1));
        position.pass();
        if (score >= beta) return score > PROVED ? beta : score;
      }
    }

    const moves = this.#listAt(ply);
    const count = listMoves(position, moves, bestSpot);
    const breadth = T.lmp0 + (T.lmp1 * depth) / (MOVE * 8) + (narrow ? 0 : 3);
    let best = count > 0 ? -WIN : 0;
    let floor = alpha;
    let tried = 0;
    for (let i = 0; i < count && best < beta; i++) {
      // A loss counts as proved only when every move has been tried.
      if (tried >= breadth && best > -PROVED) break;
      const spot = takeBest(moves, i, count);
      const isFour = position.threat(spot, side) >= BARE_FOUR;
      const rest = depth - (threatened && !isFour ? T.def : isFour ? T.four : MOVE);
      const reduction = reductionFor(depth, tried);
      position.play(spot);
      let score = -verdict(position, ply + 1);
      if (score === 0) {
        if (rest <= 0) score = -this.#settle(-floor, ply + 1);
        else {
          score = WIN;
          if (reduction > 0) score = -(yield* this.#search(rest - reduction, -floor - 1, -floor, ply + 1));
          if (score > floor && tried > 0 && !narrow) score = -(yield* this.#search(rest, -floor - 1, -floor, ply + 1));
          if (score > floor) score = -(yield* this.#search(rest, -beta, -floor, ply + 1));
        }
        tried++;
      }
      position.undo();
      if (position.work >= this.#pauseAt) {
        yield;
        this.#pauseAt = position.work + SLICE;
      }
      best = Math.max(best, score);
      if (score > floor) {
        floor = score;
        bestSpot = spot;
      }
    }
    memory.store(position, ply, depth, best, (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0), bestSpot);
    return best;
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
    return (estimate < beta && winByFours(position, ply, position.work + FOURS_WORK)) || estimate;
  }

  #estimate(): number {
    return Math.max(-PROVED / 2, Math.min(PROVED / 2, this.#position.evaluate() >> 2));
  }

  #listAt(ply: number): Int32Array {
    const { size } = this.#position;
    while (this.#moves.length <= ply) this.#moves.push(new Int32Array(size * size));
    return this.#moves[ply];
  }
}

/** How much less deeply a move is searched at first, for coming after `tried` more promising ones. */
function reductionFor(depth: number, tried: number): number {
  return tried === 0 || depth <= MOVE ? 0 : T.lmr * log2(tried + 1) * log2(depth >> 2);
}

function log2(value: number): number {
  return 31 - Math.clz32(value);
}

/** The empty cell nearest the centre, for when no move builds or blocks anything. */
function centremost(position: Position): number {
  const { size } = position;
  let best = -1;
  let least = Infinity;
  for (let cell = 0; cell < size * size; cell++) {
    const distance = Math.abs((cell % size) - (size >> 1)) + Math.abs(Math.floor(cell / size) - (size >> 1));
    if (position.stones[position.spotOf(cell)] !== EMPTY || distance >= least) continue;
    best = cell;
    least = distance;
  }
  return best;
}
