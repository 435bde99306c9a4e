/** Compares the builds of a title: which to start, and which is a newer version of which. */
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import { isJar } from "../game.ts";
import { phoneFor } from "./phone.ts";

/** Positive if `a` is the later. "1.10" follows "1.9", and "1.0.0" equals "1.0". */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [a, b].map((version) => (version.match(/\d+/g) ?? []).map(Number));
  return compareLists(first, second);
}

function compareLists(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const difference = (a[at] ?? 0) - (b[at] ?? 0);
    if (difference) return difference;
  }
  return 0;
}

/**
 * From the best. A build that runs comes before one that failed. Next counts the one played last, since it has the
 * player's progress; then one that lacks no API, colour, the larger screen, and the later version.
 */
export function rankBuilds(
  builds: readonly LibraryEntry[],
  played: readonly string[],
  lacksApi: (build: LibraryEntry) => boolean = () => false,
): LibraryEntry[] {
  const scored = builds.map((build) => {
    const { handset, width, height } = phoneFor(build);
    const lately = played.includes(build.id) ? played.length - played.indexOf(build.id) : 0;
    const merits = [Number(!build.failed), lately, Number(!lacksApi(build)), Number(handset.bitsPerPixel > 1)];
    return { build, merits: [...merits, width * height, handset.bitsPerPixel] };
  });
  scored.sort((a, b) => compareLists(b.merits, a.merits) || compareVersions(b.build.version, a.build.version));
  return scored.map(({ build }) => build);
}

/** Whether `next` is a later version of the same build: it has the same name and is made for the same phone. */
export function isUpdate(next: LibraryEntry, old: LibraryEntry): boolean {
  if (isJar(next) !== isJar(old) || compareVersions(next.version, old.version) <= 0) return false;
  const [a, b] = [next, old].map((build) => phoneFor(build));
  return a.handset.id === b.handset.id && a.width === b.width && a.height === b.height;
}
