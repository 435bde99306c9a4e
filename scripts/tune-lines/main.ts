/**
 * Learns the line engine's weights from its own games, starting from the present ones, and rewrites their file.
 * `npx tsx scripts/tune-lines/main.ts [rounds] [games in a round]`
 */
import { writeFileSync } from "node:fs";
import { listMoves, takeBest } from "../../games/kit/lines/engine/moves.ts";
import { FRACTION_BITS, Position } from "../../games/kit/lines/engine/position.ts";
import { WINNING } from "../../games/kit/lines/engine/rating.ts";
import { Search } from "../../games/kit/lines/engine/search.ts";
import { FIVE } from "../../games/kit/lines/engine/shape.ts";
import { PROVED, verdict, winByFours } from "../../games/kit/lines/engine/tactics.ts";
import { WEIGHTS, type Weights } from "../../games/kit/lines/engine/weights.ts";
import { type Board, emptyBoard, isOver, place, seatToMove, winner } from "../../games/kit/lines/rules.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { tableOf, termsOf, WEIGHT_COUNT } from "./features.ts";
import { type Example, fitWeights, type Terms } from "./fit.ts";

const RULES = { size: 15, exact: false };
const WORK = 2500;
const LONGEST_GAME = 90;
/** A score of this much means odds of e to 1. */
const SCORE_SCALE = 200;
/** How much a position is judged by its game's result, and not by the search's score. */
const HINDSIGHT = 0.3;
/** One move in this many is a careless one, since the search has to judge such positions too. */
const CARELESS = 10;
const CHOICES = 24;

const [rounds = 3, games = 500] = process.argv.slice(2).map(Number);
const random = new Random(rounds * games);
const outcomes: Example[] = [];
const choices: Example[] = [];
let weights = WEIGHTS;

for (let round = 1; round <= rounds; round++) {
  const position = new Position(RULES.size, RULES.exact, weights);
  const search = new Search(position, 16);
  for (let game = 0; game < games; game++) playGame(position, search);
  const value = fitWeights(outcomes, WEIGHT_COUNT, random);
  const policy = fitWeights(choices, WEIGHT_COUNT, random);
  weights = {
    toMove: tableOf(value.weights, 0, SCORE_SCALE << FRACTION_BITS),
    waiting: tableOf(value.weights, 1, SCORE_SCALE << FRACTION_BITS),
    attack: tableOf(policy.weights, 0, 100),
    defence: tableOf(policy.weights, 1, 100),
  };
  console.log(
    `Round ${round}: ${outcomes.length} positions, losses ${value.loss.toFixed(4)} ${policy.loss.toFixed(4)}`,
  );
  writeFileSync(new URL("../../games/kit/lines/engine/weights.ts", import.meta.url), sourceOf(weights));
}

function playGame(position: Position, search: Search): void {
  const everySpot = Array.from({ length: RULES.size ** 2 }, (_, cell) => position.spotOf(cell));
  const list = new Int32Array(everySpot.length);
  const seen: { terms: Terms; seat: number; score: number }[] = [];
  let board = randomOpening();
  while (!isOver(board) && board.moves.length < LONGEST_GAME) {
    const seat = seatToMove(board);
    position.load(board.stones, seat);

    for (const _ of search.deepen()) if (position.work >= WORK) break;
    position.load(board.stones, seat);
    const count = listMoves(position, list, 0);
    const spots = Array.from({ length: Math.min(count, CHOICES) }, (_, i) => takeBest(list, i, count));
    const tactical = verdict(position, 0) || position.count(1 - seat, WINNING) || winByFours(position, 0);
    if (!tactical && count > 1) {
      seen.push({ terms: termsOf(position, everySpot, -1), seat, score: search.score });
      const shares = spots.map((spot) => Number(position.cellOf(spot) === search.best));
      if (search.score > -PROVED && shares.includes(1)) {
        choices.push({ options: spots.map((spot) => termsOf(position, [spot], 1)), shares });
      }
    }
    const careless = count > CHOICES && random.nextInt(CARELESS) === 0;
    board = place(board, careless ? position.cellOf(spots[random.nextInt(CHOICES / 2)]) : search.best) as Board;
  }
  for (const { terms, seat, score } of seen) {
    const result = winner(board) === null ? 0.5 : Number(winner(board) === seat);
    const share = HINDSIGHT * result + (1 - HINDSIGHT) / (1 + Math.exp(-score / SCORE_SCALE));
    outcomes.push({ options: [terms, new Int16Array(0)], shares: [share, 1 - share] });
  }
}

/** A few stones near each other, anywhere on the board. */
function randomOpening(): Board {
  const spread = 6;
  const corner = random.nextInt(RULES.size - spread + 1) * RULES.size + random.nextInt(RULES.size - spread + 1);
  let board = emptyBoard(RULES);
  for (let stones = 2 + random.nextInt(5); stones > 0; stones--) {
    board = place(board, corner + random.nextInt(spread) * RULES.size + random.nextInt(spread)) ?? board;
  }
  return board;
}

function sourceOf(tables: Weights): string {
  const triangle = (table: readonly number[]): string =>
    Array.from({ length: FIVE }, (_, row) => table.slice((row * (row + 1)) / 2).slice(0, row + 1))
      .map((row) => `    ${row.join(", ")},\n`)
      .join("");
  return `/** What the engine thinks a pair of crossing shapes is worth. Written by scripts/tune-lines, from its own games. */

/** Each table has a row for each shape, and in it a column for each shape up to that one. */
export interface Weights {
  /** What an empty spot adds to the evaluation of the side to move, and to that of the side that waits. */
  readonly toMove: readonly number[];
  readonly waiting: readonly number[];
  /** How promising a move is for what it builds, and for what it takes from the opponent. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
}

// biome-ignore format: the rows are the tables' own
export const WEIGHTS: Weights = {
${Object.entries(tables)
  .map(([name, table]) => `  ${name}: [\n${triangle(table)}  ],\n`)
  .join("")}};
`;
}
