/** Plays the line games' levels against each other and against a model of a child, and times their slices. */
import { chooseMove } from "../../games/kit/lines/opponent.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { child, level, scoreOf } from "../games/kit/lines/support.ts";

const games = Number(process.argv[2] ?? 100);
const PAIRS = [
  ["A child", child, "Easy", level(0)],
  ["Normal", level(1), "a child", child],
  ["Normal", level(1), "Easy", level(0)],
  ["Hard", level(2), "Normal", level(1)],
];

for (const size of [10, 15]) {
  for (const [name, player, rivalName, rival] of PAIRS) {
    const share = scoreOf(player, rival, size, games);
    console.log(`${size}x${size}: ${name} takes ${(100 * share).toFixed(0)}% of the points against ${rivalName}`);
  }
}

const slices = [];
let moves = 0;
const timed = (board) => {
  const task = chooseMove(board, 2, new Random(moves++));
  for (;;) {
    const started = performance.now();
    const { done, value } = task.next();
    slices.push(performance.now() - started);
    if (done) return value;
  }
};
scoreOf(timed, level(1), 15, 2);
slices.sort((a, b) => a - b);
const at = (share) => slices[Math.floor(share * (slices.length - 1))].toFixed(2);
console.log(
  `Hard thinks in ${Math.round(slices.length / moves)} slices a move: median ${at(0.5)} ms, 99% within ${at(0.99)} ms`,
);
