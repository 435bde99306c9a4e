/** Decides which build gets which saves of an imported file. */
import { findSaves, type GameSaves } from "../../formats/saves.ts";
import { type Identity, isSamePlace } from "../../hosts/browser/storage/identity.ts";
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import type { PlacedSaves } from "../../hosts/browser/storage/saves.ts";
import { rankBuilds } from "./ranking.ts";

const BUILD_DIGITS = 8;

interface Placing {
  /** The ids of the games that have been played, from the latest. */
  readonly played?: readonly string[];
  /** A game that gets its title's saves, whichever build wrote them. */
  readonly into?: Identity & { readonly sha256?: string };
  /** Whether saves that name their file may go to no other, as in a backup, which brings its own games. */
  readonly exactly?: boolean;
}

/**
 * Saves go to the file that wrote them. Failing that, a title's only saves go to the build that starts by default, and
 * any others wait in places of their own until their files are added.
 */
export function placeSaves(
  all: readonly GameSaves[],
  entries: readonly LibraryEntry[],
  { played = [], into, exactly }: Placing,
): PlacedSaves[] {
  const wanted = into && findSaves(all, into);
  const placed = new Map<GameSaves, Identity>(wanted ? [[wanted, into]] : []);
  const put = (saves: GameSaves, place: Identity | undefined): void => {
    if (place && !placed.has(saves) && ![...placed.values()].some((other) => isSamePlace(other, place)))
      placed.set(saves, place);
  };
  for (const saves of all) put(saves, saves.sha256 ? entries.find(({ sha256 }) => sha256 === saves.sha256) : undefined);
  for (const saves of all) {
    const { vendor, name, sha256 } = saves;
    const isNamed = (other: Identity): boolean => other.vendor === vendor && other.name === name;
    const builds = entries.filter(isNamed);
    if (!sha256 || (all.filter(isNamed).length === 1 && !(exactly && builds.length > 0)))
      put(saves, rankBuilds(builds, played)[0] ?? { vendor, name });
    // An update may have moved another file into the place that is named after this one.
    for (const build of [sha256?.slice(0, BUILD_DIGITS), sha256 ?? "imported"])
      if (build && !builds.some((entry) => entry.build === build)) put(saves, { vendor, name, build });
  }
  return [...placed].map(([saves, { vendor, name, build }]) => ({ ...saves, vendor, name, build }));
}
