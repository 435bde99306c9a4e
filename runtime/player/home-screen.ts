/** The page's side of the menu of games: what it is told when it starts, and what it may ask for. */
import { icons } from "virtual:candybar/icons";
import type { Setup } from "../kernel/setup.ts";
import { glyphPartOf } from "../raster/glyph-parts.ts";
import { type Game, isBundled } from "./game.ts";
import { ICON_STORE, NAMES_PROPERTY, SELECTED_PROPERTY, type Verb } from "./home/protocol.ts";
import { onDemand } from "./lazy.ts";
import type { Shell } from "./shell.ts";

export interface HomeScreen {
  readonly setup: Partial<Setup>;
  /** The glyph sets that the games' names are written in. */
  readonly parts: readonly string[];
  /** Carries out a `platformRequest` of the menu. */
  obey(url: string): void;
}

export async function openHomeScreen(shell: Shell): Promise<HomeScreen> {
  const games = await shell.launcher.listGames();
  const letters = games.flatMap(({ name }) => [...name]);
  return {
    setup: homeSetup(games, shell.launcher.selected),
    parts: [...new Set(letters.flatMap((letter) => glyphPartOf(letter.charCodeAt(0)) ?? []))],
    obey: (url) => obeyHome(shell, games, url),
  };
}

function iconOf(game: Game): Int8Array {
  if (!isBundled(game)) return new Int8Array(game.icon ?? []);
  return Int8Array.from(atob(icons[game.id] ?? ""), (char) => char.charCodeAt(0));
}

function homeSetup(games: readonly Game[], selected: string | undefined): Partial<Setup> {
  const records = games.map((game, index) => [index + 1, iconOf(game)] as const);
  return {
    properties: {
      [NAMES_PROPERTY]: JSON.stringify(games.map(({ name }) => name)),
      [SELECTED_PROPERTY]: `${games.findIndex(({ id }) => id === selected)}`,
    },
    stores: [{ name: ICON_STORE, nextId: records.length + 1, version: 0, modified: 0, records }],
  };
}

function obeyHome(shell: Shell, games: readonly Game[], url: string): void {
  const [, verb, index] = url.split(/[:/]/) as [string, Verb, string];
  const game = games[Number(index)];
  if (verb === "play") shell.launcher.play(game);
  else if (verb === "options") onDemand((more) => more.showGameMenu(shell, game));
  else if (verb === "add") onDemand((more) => more.showAddMenu(shell));
  else shell.act("menu");
}
