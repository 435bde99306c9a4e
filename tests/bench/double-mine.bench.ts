/** Double Mine's levels against each other, with seats swapped: `npm run bench -- double-mine [GAMES]`. */
import { EASY, HARD, NORMAL } from "../../games/double-mine/opponent.ts";
import { AT_RANDOM, duel, gamesWanted, percent } from "../support/mines.ts";

const games = gamesWanted(400);
for (const [name, levels] of [
  ["Hard against Normal", [HARD, NORMAL]],
  ["Normal against Easy", [NORMAL, EASY]],
  ["Easy against random", [EASY, AT_RANDOM]],
]) {
  const { won, drawn, lost } = duel(levels, games);
  console.log(`${name}: ${percent(won, games)} won (${won} won, ${drawn} drawn, ${lost} lost)`);
}
