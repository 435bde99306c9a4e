/** The Minesweeper brain on expert fields, from a safe corner: `npm run bench -- minesweeper [GAMES]`. */
import { gamesWanted, percent, sweeps } from "../support/mines.ts";

const games = gamesWanted(5000);
const won = sweeps({ width: 30, height: 16, mines: 99 }, games);
const cpuMs = process.cpuUsage().user / 1000 / games;
console.log(`30x16/99: ${percent(won, games)} won (${won} of ${games}), ${cpuMs.toFixed(0)} ms of CPU a game`);
