/** Turns a game's file as someone has it into one that `openSuite` reads, and says what is amiss with it. */
import { type AnyZip, type Fault, needsPassword, openAnyZip } from "./any-zip.ts";
import { isJadName, isJarName, isResourceFork, stemOf } from "./file-names.ts";
import { FormatError } from "./format-error.ts";
import { parseManifest } from "./manifest.ts";
import { findRoot, withRoot } from "./unwrap.ts";

/** A ZIP of a ZIP of a game is common. Anything deeper is more likely an archive that contains itself. */
const MAX_DEPTH = 3;
/** How many files a message names. */
const MAX_NAMED = 5;

const FAULT_TEXTS: Record<Fault, string> = {
  locked: "is locked with a password",
  unreadable: "cannot be unpacked",
  altered: "does not match its checksum",
};

export interface TidyGame {
  /** What to keep and to run. For an ordinary file these are the very bytes that were given. */
  readonly bytes: Uint8Array;
  /** What messages call it: `games.zip/snake.jar`, if it was inside another archive. */
  readonly fileName: string;
  /** The JAD that was in the same ZIP. */
  readonly jad?: Uint8Array;
  /** A clause for each damaged entry, such as "map.bin does not match its checksum". */
  readonly damage: readonly string[];
  /** Sentences for the player, on what the game can be played in spite of. */
  readonly notes: readonly string[];
}

/** Reads every entry once. Throws a FormatError for an archive that is damaged, locked or a bomb, or holds several games. */
export function tidyGame(bytes: Uint8Array, fileName: string, depth = 0): TidyGame {
  const zip = openAnyZip(bytes, fileName);
  const root = findRoot(zip);
  // An archive under the root is one of the game's resources. One beside it is the game, built.
  const inner = zip.entries.filter((path) => isGameName(path) && (root === null || !path.startsWith(root)));
  if (inner.length === 1 || (inner.length > 1 && root === null)) return takeInner(zip, inner, fileName, depth);
  const plain = root ? openAnyZip(withRoot(zip, root), fileName) : zip;
  const damage = findDamage(plain, fileName);
  const advice = "The game may go wrong where it needs that. Download it again";
  const notes = damage.length > 0 ? [`${fileName} is damaged: ${some(damage)}. ${advice}.`] : [];
  return { bytes: plain.bytes, fileName, damage, notes, ...(root && jadIn(zip, root.slice(0, -1), fileName, notes)) };
}

/** A sentence on a JAD that says nothing, or none. */
export function jadNotes(jad: Uint8Array, fileName: string): string[] {
  const first = jad.find((byte) => byte > 0x20 && byte < 0x7f);
  const isWebPage = first === "<".charCodeAt(0);
  if (!isWebPage && parseManifest(jad).size > 0) return [];
  const what = isWebPage ? "is a web page, not a JAD" : first ? "has no attributes" : "is empty";
  return [`${fileName} ${what}, so the game has only the values in its own manifest.`];
}

function isGameName(path: string): boolean {
  return !isResourceFork(path) && (isJarName(path) || /\.(cart|zip)$/i.test(path));
}

function takeInner(zip: AnyZip, paths: readonly string[], fileName: string, depth: number): TidyGame {
  const games = paths.filter((path) => isJarName(path) || /\.cart$/i.test(path));
  const [path, ...others] = games.length > 0 ? games : paths;
  if (others.length > 0) {
    throw new FormatError(`${fileName} holds several archives: ${some([path, ...others])}. Unzip it and open one.`);
  }
  if (depth >= MAX_DEPTH) throw new FormatError(`${fileName} is inside too many archives. Unzip it and open the game.`);
  // A stored entry is a view of the archive, all of which would be kept with it.
  const game = tidyGame((zip.entry(path) as Uint8Array).slice(), `${fileName}/${path}`, depth + 1);
  return game.jad ? game : { ...game, ...jadIn(zip, path, fileName, game.notes) };
}

/** The JAD of the same name as a game, or else the only one, and `notes` with any on it. */
function jadIn(zip: AnyZip, game: string, fileName: string, notes: readonly string[]): Partial<TidyGame> {
  const jads = zip.entries.filter((path) => isJadName(path) && !isResourceFork(path) && !zip.faultOf(path));
  const path = jads.find((jad) => stemOf(jad) === stemOf(game)) ?? (jads.length === 1 ? jads[0] : null);
  if (!path) return {};
  const jad = (zip.entry(path) as Uint8Array).slice();
  return { jad, notes: [...notes, ...jadNotes(jad, `${fileName}/${path}`)] };
}

function findDamage(zip: AnyZip, fileName: string): string[] {
  const paths = zip.entries.filter((path) => zip.sizeOf(path) > 0);
  const faults = zip.entries.flatMap((path) => {
    const fault = zip.faultOf(path);
    return fault ? [{ path, fault }] : [];
  });
  const count = (kind: Fault): number => faults.filter(({ fault }) => fault === kind).length;
  if (2 * count("locked") > paths.length) throw needsPassword(fileName);
  // Phones ignored checksums, so some packers wrote none that is right. That is no sign of damage.
  const hasNoChecksums = paths.length > 1 && count("altered") >= paths.length;
  return hasNoChecksums ? [] : faults.map(({ path, fault }) => `${path} ${FAULT_TEXTS[fault]}`);
}

function some(items: readonly string[]): string {
  const more = items.length > MAX_NAMED ? [`and ${items.length - MAX_NAMED} more`] : [];
  return [...items.slice(0, MAX_NAMED), ...more].join(", ");
}
