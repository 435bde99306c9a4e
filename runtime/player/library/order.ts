/** The order of the menu's rows. */
import { type Game, isBundled, titleOf } from "../game.ts";
import { groupTitles } from "./titles.ts";

/** They fit on the menu's first screen, under the row that finds a game. */
const MOST_RECENT = 4;

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

/** The `recent` titles played last, then the built-in games, then the rest by name. `played` has ids, from the latest. */
export function orderTitles(games: readonly Game[], played: readonly string[]): { rows: Game[][]; recent: number } {
  const added = games.filter((game) => !isBundled(game)).sort((a, b) => byName(titleOf(a), titleOf(b)));
  const titles = groupTitles([...games.filter(isBundled), ...added]);
  const titleById = new Map(titles.flatMap((builds) => builds.map(({ id }) => [id, builds] as const)));
  const latest = [...new Set(played.map((id) => titleById.get(id)))].filter((builds) => builds !== undefined);
  const recent = latest.slice(0, MOST_RECENT);
  return { rows: [...new Set([...recent, ...titles])], recent: recent.length };
}
