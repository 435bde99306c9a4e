/** One game's share of a `--saves` file. The other games in it are kept as they are. */
import { existsSync } from "node:fs";
import { type GameSaves, readSaves, writeSaves } from "../formats/saves.ts";
import type { Store } from "../formats/store.ts";
import type { Suite } from "../formats/suite.ts";
import { readInput } from "../hosts/headless/load.ts";
import { writeOutput } from "./output.ts";

export function loadStores(path: string, suite: Suite): readonly Store[] {
  return readGames(path).find((game) => belongs(game, suite))?.stores ?? [];
}

export function saveStores(path: string, suite: Suite, stores: readonly Store[]): void {
  const games = readGames(path);
  const index = games.findIndex((game) => belongs(game, suite));
  games[index < 0 ? games.length : index] = { vendor: suite.vendor, name: suite.name, stores };
  writeOutput(path, writeSaves(games));
}

function readGames(path: string): GameSaves[] {
  return existsSync(path) ? readSaves(readInput(path), path) : [];
}

function belongs(game: GameSaves, suite: Suite): boolean {
  return game.vendor === suite.vendor && game.name === suite.name;
}
