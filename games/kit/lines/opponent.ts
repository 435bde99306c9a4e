/** The phone's player in the line games. Its effort is counted in moves tried, so a seed repeats on any device. */
import type { Random, Task } from "candybar";
import type { Level } from "../match.ts";
import { listBuilders, listMoves, takeBest } from "./engine/moves.ts";
import { Position } from "./engine/position.ts";
import { WINNING } from "./engine/rating.ts";
import { Search } from "./engine/search.ts";
import { type Board, seatToMove } from "./rules.ts";

interface Effort {
  /** It stops at whichever of these it reaches first. */
  readonly depth: number;
  readonly work: number;
  /** The most that chance adds to a move's score. */
  readonly whim: number;
}

const NORMAL: Effort = { depth: 1, work: 600, whim: 160 };
const HARD: Effort = { depth: Infinity, work: 30_000, whim: 12 };
const MEMORY_BITS = 15;

/** How often Easy notices what must be stopped, and how many of the likelier moves it otherwise picks from. */
const EASY = { seesFour: 0.8, seesThree: 0.4, choices: 6 };

/** The cell that the phone plays. The game must not be over. */
export function* chooseMove(board: Board, level: Level, random: Random): Task<number> {
  const position = new Position(board.size, board.exact);
  yield 0;
  position.load(board.stones, seatToMove(board));
  yield 0;
  const dreamt = level === 0 ? daydream(position, random) : null;
  if (dreamt !== null) return dreamt;
  const { depth, work, whim } = level === 2 ? HARD : NORMAL;
  const search = new Search(position, MEMORY_BITS);
  for (const _ of search.deepen(() => random.nextInt(whim))) {
    if (search.depth >= depth || position.work >= work) break;
    yield 0;
  }
  return search.best;
}

/** A beginner's move: taken up with its own lines, and often blind to the other player's. Null if it sees none. */
function daydream(position: Position, random: Random): number | null {
  const { side, size } = position;
  const facesFour = position.count(side ^ 1, WINNING) > 0;
  const alert = position.count(side, WINNING) > 0 || random.nextFloat() < (facesFour ? EASY.seesFour : EASY.seesThree);
  const moves = new Int32Array(size * size);
  const count = alert ? listMoves(position, moves, 0) : listBuilders(position, moves);
  let spot = 0;
  const pick = random.nextInt(alert ? 2 : EASY.choices);
  for (let i = 0; i <= pick && i < count; i++) spot = takeBest(moves, i, count);
  return spot ? position.cellOf(spot) : null;
}
