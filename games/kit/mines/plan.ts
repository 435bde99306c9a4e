/** The order in which the solver sweeps the frontier, chosen to keep few clues half-finished at once. */
import type { Clue } from "./clues.ts";

/** Cells that touch the same clues, and so share one chance. */
export interface Group {
  readonly cells: number[];
  /** What the clues that start here add to a state, which has an octal digit for the mines that each still needs. */
  opens: number;
  /** For each clue on these cells: the place value of its digit, and how many of its cells later groups hold. */
  readonly checks: [place: number, room: number][];
}

/** A double holds 17 octal digits. */
const MAX_PLACE = 0x1000000000000;

interface Tally extends Clue {
  room: number;
  place: number;
}

/** The groups, or null if the frontier is too tangled for a state to describe. */
export function plan(clues: readonly Clue[]): Group[] | null {
  const tallies = clues.map(({ mines, cells }): Tally => ({ mines, cells, room: cells.length, place: 0 }));
  const touching = new Map<number, Tally[]>();
  for (const tally of tallies) {
    for (const cell of tally.cells) touching.get(cell)?.push(tally) ?? touching.set(cell, [tally]);
  }
  const groups: Group[] = [];
  let open: Tally[] = [];
  for (const first of tallies) {
    while (first.room || open.length) {
      const { cells } = open.length ? open.reduce((best, tally) => (tally.room < best.room ? tally : best)) : first;
      const own = touching.get(cells.find((cell) => touching.has(cell)) as number) as Tally[];
      const isAlike = (others?: Tally[]): boolean =>
        others?.length === own.length && others.every((tally, index) => tally === own[index]);
      const group: Group = { cells: cells.filter((cell) => isAlike(touching.get(cell))), opens: 0, checks: [] };
      for (const cell of group.cells) touching.delete(cell);
      for (const tally of own) {
        if (!tally.place) {
          let place = 1;
          while (open.some((other) => other.place === place)) place *= 8;
          if (place > MAX_PLACE) return null;
          tally.place = place;
          group.opens += tally.mines * place;
          open.push(tally);
        }
        tally.room -= group.cells.length;
        group.checks.push([tally.place, tally.room]);
      }
      open = open.filter((tally) => tally.room);
      groups.push(group);
    }
  }
  return groups;
}
