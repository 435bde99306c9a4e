/** Plays Five in a Row's brain against a Gomocup engine, from each of a file's openings with both colours. */
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { boardAfter, isOver, place, seatToMove, winner } from "../../games/kit/lines/rules.ts";
import { Engine } from "./gomocup-engine.ts";

const USAGE = `Usage: npm run bench -- match ENGINE OPENINGS [--ms 100] [--size 20] [--rounds 1]
ENGINE is a program that speaks the Gomocup protocol. OPENINGS has a line for each opening, with its stones as dx,dy
from the centre, black first: "0,0, 1,-1, 3,2".`;
const BRAIN = [
  process.execPath,
  ...process.execArgv,
  fileURLToPath(new URL("../../scripts/brain.ts", import.meta.url)),
  "five-in-a-row",
];

function readOpenings(file, size) {
  const lines = readFileSync(file, "utf8").split("\n");
  const openings = lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const places = line.split(/[\s,]+/).flatMap((text) => (text ? [Number(text) + (size >> 1)] : []));
    const cells = places.flatMap((y, i) => (i % 2 ? [y * size + places[i - 1]] : []));
    const fits = places.length % 2 === 0 && places.every((at) => Number.isInteger(at) && at >= 0 && at < size);
    const board = fits && boardAfter({ size, exact: false }, cells);
    if (!board) throw new Error(`Line ${index + 1} of ${file} is not an opening on a board of ${size}.`);
    return [board];
  });
  if (openings.length === 0) throw new Error(`${file} has no openings.`);
  return openings;
}

/** The winning seat, or null for a draw, and how the game ended. An illegal move loses. */
async function play(opening, engines) {
  try {
    for (const engine of engines) await engine.start(opening.size);
    let board = opening;
    while (!isOver(board)) {
      const seat = seatToMove(board);
      const next = place(board, await engines[seat].move(board));
      if (!next) return { seat: 1 - seat, how: "by an illegal move" };
      board = next;
    }
    return { seat: winner(board), how: `in ${board.moves.length}` };
  } finally {
    for (const engine of engines) engine.end();
  }
}

function pace({ times }) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return `${mean.toFixed(0)} ms a move, ${Math.max(...times).toFixed(0)} at most`;
}

async function main() {
  const numbers = { ms: "100", size: "20", rounds: "1" };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: Object.fromEntries(
      Object.entries(numbers).map(([name, text]) => [name, { type: "string", default: text }]),
    ),
  });
  if (positionals.length === 0) return console.log(`Skipped: no engine was named.\n${USAGE}`);
  if (positionals.length !== 2) throw new Error(USAGE);
  const [ms, size, rounds] = Object.keys(numbers).map((name) => {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
    return Number(values[name]);
  });
  // npm runs a script from the project's root, and notes where it was called from.
  const [path, file] = positionals.map((given) => resolve(process.env.INIT_CWD ?? ".", given));
  const openings = readOpenings(file, size);
  const ours = new Engine(BRAIN, ms);
  const theirs = new Engine([path], ms);
  const tally = { won: 0, drew: 0, lost: 0 };
  for (let round = 0; round < rounds; round++) {
    for (const [index, opening] of openings.entries()) {
      for (const [ourSeat, colour] of ["black", "white"].entries()) {
        const { seat, how } = await play(opening, ourSeat === 0 ? [ours, theirs] : [theirs, ours]);
        const result = seat === null ? "drew" : seat === ourSeat ? "won" : "lost";
        tally[result]++;
        console.log(`Opening ${index + 1} as ${colour}: ${result} ${how}`);
      }
    }
  }
  const games = tally.won + tally.drew + tally.lost;
  const points = tally.won + tally.drew / 2;
  console.log(`\nAgainst ${basename(path)} on ${size}x${size} at ${ms} ms: ${points} of ${games} points`);
  console.log(`(${((100 * points) / games).toFixed(0)}%: won ${tally.won}, drew ${tally.drew}, lost ${tally.lost})`);
  console.log(`Candybar took ${pace(ours)}. ${basename(path)} took ${pace(theirs)}.`);
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
