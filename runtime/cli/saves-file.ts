/** One game's share of a `--saves` file. The other games in it are kept as they are. */
import { existsSync } from "node:fs";
import { findSaves, type GameSaves, readSaves, writeSaves } from "../formats/saves.ts";
import type { Store } from "../formats/store.ts";
import { type GameFile, readInput } from "../hosts/headless/load.ts";
import { identify } from "../replay/recorder.ts";
import { writeOutput } from "./output.ts";

/** Undefined if the file has no saves of this game. */
export function loadStores(path: string, { suite, bytes }: GameFile): readonly Store[] | undefined {
  return findSaves(readGames(path), identify(suite, bytes))?.stores;
}

/** Saves that the phone has exported for another build of the game stay that build's. */
export function saveStores(path: string, { suite, bytes }: GameFile, stores: readonly Store[]): void {
  const games = readGames(path);
  const { vendor, name, sha256 } = identify(suite, bytes);
  const old = findSaves(games, { vendor, name, sha256 });
  if (!old) games.push({ vendor, name, stores });
  else if ((old.sha256 ?? sha256) === sha256) games[games.indexOf(old)] = { ...old, stores };
  else games.push({ vendor, name, sha256, stores });
  writeOutput(path, writeSaves(games));
}

function readGames(path: string): GameSaves[] {
  return existsSync(path) ? readSaves(readInput(path), path) : [];
}
