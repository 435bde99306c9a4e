/** Referees that play whole mine games between computer players, for tests and benchmarks. */
import { chooseDig } from "../../games/double-mine/opponent.ts";
import { COVERED, cellsWith, covered, layMines, MINE, reveal } from "../../games/kit/mines/field.ts";
import { solve } from "../../games/kit/mines/solver.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { chooseOpenings } from "../../scripts/brains/minesweeper/player.ts";
import { runToEnd } from "../../scripts/brains/run-to-end.ts";

/** Stands for a level that digs any covered cell. */
export const AT_RANDOM = -1;

/** Plays `games` of Double Mine, each field twice with the seats swapped, and gives the first level's results. */
export function duel(levels, games, seed = 1) {
  const random = new Random(seed);
  const results = { won: 0, drawn: 0, lost: 0 };
  let field = null;
  for (let game = 0; game < games; game++) {
    if (game % 2 === 0) field = layMines({ width: 16, height: 16, mines: 52 }, random);
    const scores = [0, 0];
    let view = covered(field);
    for (let turn = game % 2; Math.max(...scores) < 27 && scores[0] + scores[1] < 52; ) {
      const free = cellsWith(view, COVERED);
      const level = levels[turn];
      const cell = level === AT_RANDOM ? free[random.nextInt(free.length)] : runToEnd(chooseDig(view, level, random));
      if (!free.includes(cell)) throw new Error(`Level ${level} dug cell ${cell}, which is not covered`);
      view = reveal(field, view, [cell]).view;
      if (field.cells[cell] === MINE) scores[turn]++;
      else turn = 1 - turn;
    }
    results[scores[0] > scores[1] ? "won" : scores[0] < scores[1] ? "lost" : "drawn"]++;
  }
  return results;
}

/** Whether a Minesweeper field is cleared from `first` by opening the cells that `choose` gives, until it gives none. */
export function clears(field, first, choose) {
  let view = covered(field);
  for (let cells = [first]; cells.length > 0; cells = choose(view, runToEnd(solve(view)))) {
    view = reveal(field, view, cells).view;
    if (view.cells.includes(MINE)) return false;
    if (cellsWith(view, COVERED).length === field.mines) return true;
  }
  return false;
}

/** Opens only what is proved safe. */
export const byLogic = (view, odds) => cellsWith(view, COVERED).filter((cell) => odds.chances[cell] === 0);

/** How many of `games` the Minesweeper brain wins from a corner that is safe, though not always a zero. */
export function sweeps(size, games, seed = 1) {
  const random = new Random(seed);
  let won = 0;
  for (let game = 0; game < games; game++) won += Number(clears(layMines(size, random, [0]), 0, chooseOpenings));
  return won;
}

/** A share as a percentage, with its standard error. */
export function percent(count, of) {
  const share = count / of;
  return `${(100 * share).toFixed(1)}% +- ${(100 * Math.sqrt((share * (1 - share)) / of)).toFixed(1)}`;
}

/** The number of games that a benchmark's first argument asks for. */
export function gamesWanted(otherwise) {
  const games = Number(process.argv[2] ?? otherwise);
  if (Number.isInteger(games) && games > 0) return games;
  console.error(`The number of games must be a whole number from 1, not "${process.argv[2]}".`);
  process.exit(2);
}
