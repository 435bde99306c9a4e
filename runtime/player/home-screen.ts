/** The page's side of the menu of games: what it is told when it starts, and what it may ask for. */
import { loadAsset } from "../hosts/browser/assets.ts";
import type { Setup } from "../kernel/setup.ts";
import { glyphPartOf } from "../raster/glyph-parts.ts";
import { type Game, isBundled } from "./game.ts";
import { ICON_STORE, NAMES_PROPERTY, SELECTED_PROPERTY, type Verb } from "./home/protocol.ts";
import type { Player } from "./player.ts";

export interface HomeScreen {
  readonly setup: Partial<Setup>;
  /** The glyph sets that the games' names are written in. */
  readonly parts: readonly string[];
  /** Carries out a `platformRequest` of the menu. */
  obey(url: string): void;
}

export async function openHomeScreen(player: Player): Promise<HomeScreen> {
  const games = await player.listGames();
  const letters = games.flatMap(({ name }) => [...name]);
  return {
    setup: await homeSetup(games, player.selected),
    parts: [...new Set(letters.flatMap((letter) => glyphPartOf(letter.charCodeAt(0)) ?? []))],
    obey: (url) => obeyHome(player, games, url),
  };
}

async function iconOf(game: Game): Promise<Int8Array> {
  const icon = isBundled(game) ? game.icon && (await loadAsset(game.icon).catch(() => null)) : game.icon;
  return new Int8Array(icon || []);
}

async function homeSetup(games: readonly Game[], selected: string | undefined): Promise<Partial<Setup>> {
  const icons = await Promise.all(games.map(iconOf));
  const records = icons.map((icon, index) => [index + 1, icon] as const);
  return {
    properties: {
      [NAMES_PROPERTY]: JSON.stringify(games.map(({ name }) => name)),
      [SELECTED_PROPERTY]: `${games.findIndex(({ id }) => id === selected)}`,
    },
    stores: [{ name: ICON_STORE, nextId: records.length + 1, version: 0, modified: 0, records }],
  };
}

function obeyHome(player: Player, games: readonly Game[], url: string): void {
  const [, verb, index] = url.split(/[:/]/) as [string, Verb, string];
  const game = games[Number(index)];
  if (verb === "play") player.play(game);
  else if (verb === "options") player.onDemand((more) => more.showGameMenu(player, game));
  else if (verb === "add") player.onDemand((more) => more.showAddMenu(player));
  else player.act("menu");
}
