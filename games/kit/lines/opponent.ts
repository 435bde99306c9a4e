/** The phone's player in the line games. Its effort is counted in moves tried, so a seed repeats on any device. */
import type { Random, Task } from "candybar";
import type { Level } from "../match-rules.ts";
import { listBuilders, listMoves, takeBest } from "./engine/moves.ts";
import { Position } from "./engine/position.ts";
import { WINNING } from "./engine/rating.ts";
import { Search } from "./engine/search.ts";
import { type Board, seatToMove } from "./rules.ts";

interface Character {
  /** The share of its moves that it makes at a glance, with no search. */
  readonly haste: number;
  /** How often a glance takes in the other player's stones, when they have a four and when they have not. */
  readonly seesFour: number;
  readonly seesRest: number;
  /** A search stops at whichever of these it reaches first. */
  readonly depth: number;
  readonly work: number;
  /** The most that chance adds to a move's score. */
  readonly whim: number;
}

const CHARACTERS: Record<Level, Character> = {
  0: { haste: 1, seesFour: 0.7, seesRest: 0.3, depth: 1, work: 100, whim: 160 },
  1: { haste: 0.5, seesFour: 1, seesRest: 1, depth: 1, work: 600, whim: 160 },
  2: { haste: 0, seesFour: 1, seesRest: 1, depth: Infinity, work: 12_000, whim: 12 },
};

/** How many of the likeliest moves a glance picks from, with both players' stones in view and with only its own. */
const ALERT_CHOICES = 2;
const DREAMY_CHOICES = 8;
const MEMORY_BITS = 15;

/** The cell that the phone plays. The game must not be over. */
export function* chooseMove(board: Board, level: Level, random: Random): Task<number> {
  const character = CHARACTERS[level];
  const position = new Position(board.size, board.exact);
  yield 0;
  position.load(board.stones, seatToMove(board));
  yield 0;
  const spot = random.nextFloat() < character.haste ? glance(position, character, random) : 0;
  if (spot) return position.cellOf(spot);
  const search = new Search(position, MEMORY_BITS);
  for (const _ of search.deepen(() => random.nextInt(character.whim))) {
    if (search.depth >= character.depth || position.work >= character.work) break;
    yield 0;
  }
  return search.best;
}

/** A spot that looks good, or 0 if none does. Nobody overlooks a five of their own. */
function glance(position: Position, { seesFour, seesRest }: Character, random: Random): number {
  const { side, size } = position;
  const chance = position.count(side ^ 1, WINNING) > 0 ? seesFour : seesRest;
  const isAlert = position.count(side, WINNING) > 0 || random.nextFloat() < chance;
  const moves = new Int32Array(size * size);
  const count = isAlert ? listMoves(position, moves, 0) : listBuilders(position, moves);
  const rank = random.nextInt(isAlert ? ALERT_CHOICES : DREAMY_CHOICES);
  let spot = 0;
  for (let i = 0; i <= rank && i < count; i++) spot = takeBest(moves, i, count);
  return spot;
}
