/** The brains of Double Mine and Minesweeper. Each reads `WIDTH HEIGHT MINES CELLS` and answers `x,y`. */
import { chooseDig, HARD } from "../../games/double-mine/opponent.ts";
import { COVERED, cellsWith, MINE, type View } from "../../games/kit/mines/field.ts";
import { type Odds, solve } from "../../games/kit/mines/solver.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { chooseOpenings } from "./minesweeper/player.ts";
import { runToEnd } from "./run-to-end.ts";

const MAX_CELLS = 10_000;
const MARKS = "012345678*";

/** The cell that Hard digs. The same line always gets the same answer. */
export function doubleMine(line: string): string {
  const { view } = readPosition(line);
  const seed = view.cells.reduce((hash, value) => (Math.imul(hash, 31) + value) | 0, 0);
  return pointOf(view, runToEnd(chooseDig(view, HARD, new Random(seed))));
}

/** Every cell that is proved safe, or else the best guess. */
export function minesweeper(line: string): string {
  const { view, odds } = readPosition(line);
  if (cellsWith(view, COVERED).every((cell) => odds.chances[cell] === 1)) {
    throw new Error("Every covered cell is a mine, so the game is already won.");
  }
  return chooseOpenings(view, odds)
    .map((cell) => pointOf(view, cell))
    .join(" ");
}

function pointOf({ width }: View, cell: number): string {
  return `${cell % width},${Math.floor(cell / width)}`;
}

function readPosition(line: string): { view: View; odds: Odds } {
  const view = readView(line);
  const found = cellsWith(view, MINE).length;
  const hidden = cellsWith(view, COVERED).length;
  if (found > view.mines)
    throw new Error(`CELLS shows ${found} mines, but MINES, which counts them too, is ${view.mines}.`);
  if (hidden === 0) throw new Error("No cell is covered, so there is no move to make.");
  if (view.mines - found > hidden)
    throw new Error(`${view.mines - found} mines do not fit in ${hidden} covered cells.`);
  const odds = runToEnd(solve(view));
  if (odds.layouts === 0) throw new Error(`No layout of ${view.mines} mines fits the numbers in CELLS.`);
  return { view, odds };
}

function readView(line: string): View {
  const words = line.trim().split(/\s+/);
  if (words.length < 4) throw new Error("A line is WIDTH HEIGHT MINES CELLS, such as: 3 2 1 ...1..");
  const [width, height, mines] = ["WIDTH", "HEIGHT", "MINES"].map((name, index) => {
    if (/^\d{1,9}$/.test(words[index])) return Number(words[index]);
    throw new Error(
      `${name} must be a whole number of up to 9 digits, not ${JSON.stringify(words[index].slice(0, 20))}.`,
    );
  });
  const size = width * height;
  if (size < 1 || size > MAX_CELLS) throw new Error(`A field has 1 to ${MAX_CELLS} cells, not ${width}x${height}.`);
  // Spaces between the rows are forgiven.
  const marks = [...words.slice(3).join("")];
  if (marks.length !== size)
    throw new Error(`A field of ${width}x${height} has ${size} cells, but CELLS has ${marks.length}.`);
  const view = { width, height, mines, cells: marks.map((mark) => (mark === "." ? COVERED : MARKS.indexOf(mark))) };
  const bad = marks.findIndex((mark) => mark !== "." && !MARKS.includes(mark));
  if (bad < 0) return view;
  throw new Error(`Cell ${pointOf(view, bad)} is ${JSON.stringify(marks[bad])}, which is not ".", "*" or 0 to 8.`);
}
