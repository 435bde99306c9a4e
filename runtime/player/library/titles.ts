/** Groups the library's files into titles, and finds titles by name. A title's files are its builds. */
import { type Game, isBundled, titleOf } from "../game.ts";

/** A text without its case, accents, spaces and punctuation. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Builds of one game spell it in several ways: "Star Harbor", "StarHarbor", "Star Harbor 128x160", "Star Harbor(TM)". */
function core(text: string): string {
  return plain(text.replace(/\((r|tm|c)\)|[®™©]|\d{2,3}\s?x\s?\d{3}\b|\d{2,3}x\d{2}\b/gi, "")) || text;
}

/** The same for all builds of a title. A built-in game stands alone. */
export function titleKey(game: Game): string {
  return isBundled(game) ? game.id : JSON.stringify([core(game.vendor), core(titleOf(game))]);
}

/** Each title's builds. Titles and builds keep the order of `games`. */
export function groupTitles<Some extends Game>(games: readonly Some[]): Some[][] {
  const titles = new Map<string, Some[]>();
  for (const game of games) {
    const key = titleKey(game);
    const builds = titles.get(key);
    if (builds) builds.push(game);
    else titles.set(key, [game]);
  }
  return [...titles.values()];
}

/**
 * The titles that have every word of `query`: first those whose name starts with it, then those that have it in their
 * name, and then those that have it in a vendor's or a file's name.
 */
export function findTitles<Builds extends readonly Game[]>(titles: readonly Builds[], query: string): Builds[] {
  const words = query.split(/\s+/).map(plain);
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const ranks: Builds[][] = [[], [], []];
  for (const builds of titles) {
    const name = plain(titleOf(builds[0]));
    const others = builds.flatMap((game) => [game.name, game.vendor, game.fileName ?? ""]);
    if (name.startsWith(words.join(""))) ranks[0].push(builds);
    else if (hasAll(name)) ranks[1].push(builds);
    else if (hasAll([name, ...others.map(plain)].join(" "))) ranks[2].push(builds);
  }
  return ranks.flat();
}
