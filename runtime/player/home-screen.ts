/** The page's side of the menu of games: what it is told when it starts, and what it may ask for. */
import { icons } from "virtual:candybar/icons";
import type { Setup } from "../kernel/setup.ts";
import { type Game, isBundled, titleOf } from "./game.ts";
import {
  ICON_STORE,
  NAMES_PROPERTY,
  SELECTED_PROPERTY,
  SHELF_PROPERTY,
  type Shelf,
  type Verb,
} from "./home/protocol.ts";
import { onDemand } from "./lazy.ts";
import { notifyError } from "./notices.ts";
import type { Shell } from "./shell.ts";

export interface HomeScreen {
  readonly setup: Partial<Setup>;
  /** What the menu needs beyond its own parts. */
  readonly parts: readonly string[];
  /** Carries out a `platformRequest` of the menu. */
  obey(url: string): void;
}

/** The menu's rows. Each is the builds of one title. */
export interface Listing {
  readonly rows: readonly (readonly Game[])[];
  readonly shelf?: Shelf;
  /** The glyph sets that the titles are written in. */
  readonly parts?: readonly string[];
  /** The build that a row stands for. */
  pick(row: readonly Game[]): Promise<Game>;
  find?(): void;
}

/** Where the list was at its last request. It opens there again, also if the game of that row has gone. */
let place = { index: 0, top: 0 };

export async function openHomeScreen(shell: Shell): Promise<HomeScreen> {
  const { launcher, catalogue } = shell;
  const games = await launcher.listGames();
  const listing: Listing =
    games.length > catalogue.games.length
      ? (await import("./library/listing.ts")).listTitles(shell, games)
      : { rows: games.map((game) => [game]), pick: async ([game]) => game };
  const { rows, shelf, parts = [] } = listing;
  const names = rows.map(([game]) => titleOf(game));
  const found = rows.findIndex((row) => row.some(({ id }) => id === launcher.selected));
  const records = rows.map((row, index) => [index + 1, iconOf(row)] as const);
  let top = 0;
  return {
    setup: {
      properties: {
        [NAMES_PROPERTY]: JSON.stringify(names),
        [SELECTED_PROPERTY]: `${found < 0 ? Math.min(place.index, rows.length - 1) : found}`,
        // A game that has moved up among the recent ones is shown with the head of the list.
        [SHELF_PROPERTY]: JSON.stringify({ ...shelf, top: found >= 0 && found < (shelf?.recent ?? 0) ? 0 : place.top }),
      },
      stores: [{ name: ICON_STORE, nextId: records.length + 1, version: 0, modified: 0, records }],
    },
    parts,
    obey(url): void {
      const [, verb, number] = url.split(/[:/]/) as [string, Verb, string];
      const index = Number(number);
      if (verb === "top") top = index;
      else {
        if (verb !== "settings") place = { index, top };
        top = 0;
        obey(shell, listing, verb, index).catch(notifyError);
      }
    },
  };
}

async function obey(shell: Shell, { rows, pick, find }: Listing, verb: Verb, index: number): Promise<void> {
  if (verb === "settings") shell.act("menu");
  else if (verb === "find") find?.();
  else if (verb === "add") onDemand((more) => shell.pace.overlay ?? more.showAddMenu(shell));
  else {
    const { run } = shell.launcher;
    const game = await pick(rows[index]);
    // A key that was pressed twice has been obeyed by now.
    if (shell.launcher.run !== run) return;
    if (verb === "play") await shell.launcher.play(game);
    else onDemand((more) => shell.pace.overlay ?? more.showGameMenu(shell, game));
  }
}

/** The first icon that any of a title's builds has. */
function iconOf(row: readonly Game[]): Int8Array {
  for (const game of row) {
    if (isBundled(game)) return Int8Array.from(atob(icons[game.id] ?? ""), (char) => char.charCodeAt(0));
    if (game.icon) return new Int8Array(game.icon);
  }
  return new Int8Array();
}
