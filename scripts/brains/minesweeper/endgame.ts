/** Perfect Minesweeper play once few enough layouts remain to list them all. */
import { readClues } from "../../../games/kit/mines/clues.ts";
import { MINE, neighbours, type View } from "../../../games/kit/mines/field.ts";
import type { Odds } from "../../../games/kit/mines/solver.ts";

/** For each undecided cell, `MINE` or the number of undecided mines round it. */
type Layout = Uint8Array;

const MAX_WORK = 6_000_000;

/** The guess that wins the most layouts, or undefined if the search is too long. No cell of the view may be safe. */
export function bestEndgameGuess(view: View, odds: Odds): number | undefined {
  const cells = odds.chances.flatMap((chance, cell) => (chance > 0 && chance < 1 ? [cell] : []));
  const layouts = listLayouts(view, odds, cells);
  if (!layouts.length) return undefined;
  const remembered = new Map<string, number>();
  let work = 0;

  /** How many of these layouts best play wins, and the index in `cells` of its first move. */
  function search(group: readonly number[]): { wins: number; move: number } {
    work += group.length * cells.length;
    const moves: { move: number; safe: number }[] = [];
    for (let move = 0; move < cells.length; move++) {
      let safe = 0;
      let shown = 0;
      for (const layout of group) {
        const value = layouts[layout][move];
        if (value === MINE) continue;
        safe++;
        shown |= 1 << value;
      }
      // A cell that can show only one number teaches nothing, so opening it early never helps.
      if (shown & (shown - 1)) moves.push({ move, safe });
    }
    moves.sort((a, b) => b.safe - a.safe);
    const best = { wins: 1, move: moves[0]?.move ?? -1 };
    for (const { move, safe } of moves) {
      if (safe <= best.wins || work > MAX_WORK) break;
      const parts: number[][] = Array.from({ length: MINE + 1 }, () => []);
      for (const layout of group) parts[layouts[layout][move]].push(layout);
      let wins = safe;
      for (let value = 0; value < MINE && wins > best.wins; value++) wins -= parts[value].length - winsOf(parts[value]);
      if (wins > best.wins) Object.assign(best, { wins, move });
      // Nothing beats a move that is free.
      if (safe === group.length) break;
    }
    return best;
  }

  function winsOf(group: readonly number[]): number {
    if (group.length < 2) return group.length;
    const key = String.fromCharCode(...group);
    const wins = remembered.get(key) ?? search(group).wins;
    remembered.set(key, wins);
    return wins;
  }

  const { move } = search(layouts.map((_, index) => index));
  return work > MAX_WORK ? undefined : cells[move];
}

/** Every layout of the undecided cells, or none if listing them takes too long. */
function listLayouts(view: View, odds: Odds, cells: readonly number[]): Layout[] {
  const settled = view.cells.map((value, cell) => (odds.chances[cell] === 1 ? MINE : value));
  const clues = readClues({ ...view, cells: settled })?.clues ?? [];
  const unplaced = view.mines - odds.chances.filter((chance) => chance === 1).length;
  const tallies = [...clues, { mines: unplaced, cells }].map((clue) => ({ ...clue, room: clue.cells.length }));
  const talliesOf = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
  const around = cells.map((cell) => neighbours(view, cell).map((other) => cells.indexOf(other)));
  const isMine = new Uint8Array(cells.length);
  const layouts: Layout[] = [];
  let work = 0;

  function place(index: number): void {
    if (index === cells.length) {
      layouts.push(isMine.map((mine, at) => (mine ? MINE : around[at].filter((other) => isMine[other]).length)));
      return;
    }
    work += talliesOf[index].length;
    for (let mine = 0; mine <= 1 && work <= MAX_WORK; mine++) {
      isMine[index] = mine;
      for (const tally of talliesOf[index]) {
        tally.room--;
        tally.mines -= mine;
      }
      if (talliesOf[index].every(({ mines, room }) => mines >= 0 && mines <= room)) place(index + 1);
      for (const tally of talliesOf[index]) {
        tally.room++;
        tally.mines += mine;
      }
    }
  }

  place(0);
  return work > MAX_WORK ? [] : layouts;
}
