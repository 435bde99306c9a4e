/** How many no-guess fields logic alone clears, beside ordinary ones: `npm run bench -- no-guess [FIELDS]`. */
import { Random } from "candybar";
import { layMines } from "../../games/kit/mines/field.ts";
import { firstClearing } from "../../games/kit/mines/sweep.ts";
import { SLICE_REST_MS } from "../../games/kit/scene.ts";
import { dealNoGuess } from "../../games/minesweeper/no-guess.ts";
import { nameOf, STANDARD_SIZES } from "../../games/minesweeper/options.ts";
import { byLogic, clears, gamesWanted, percent } from "../support/mines.ts";

const fields = gamesWanted(1000);
const random = new Random(1);
for (const size of STANDARD_SIZES) {
  let solved = 0;
  let ordinary = 0;
  const waits = [];
  for (let count = 0; count < fields; count++) {
    const first = random.nextInt(size.width * size.height);
    const dealing = dealNoGuess(size, first, random);
    let wait = 0;
    let step = dealing.next();
    for (; !step.done; step = dealing.next()) wait += Math.max(step.value, SLICE_REST_MS);
    waits.push(Math.round(wait));
    solved += Number(step.value.mines === size.mines && clears(step.value, first, byLogic));
    ordinary += Number(clears(layMines(size, random, firstClearing(size, first)), first, byLogic));
  }
  waits.sort((a, b) => a - b);
  console.log(
    `${nameOf(size)}/${size.mines}: ${solved} of ${fields} solved by logic alone (ordinary: ${percent(ordinary, fields)}).`,
    `Dealing takes ${waits[fields >> 1]} ms of the phone's time at the median, and ${waits.at(-1)} at most.`,
  );
  if (solved < fields) process.exitCode = 1;
}
