/** `file:` addresses. Every root is a name for the same card, so a game finds its files whichever phone it was made for. */
import { isName, MAX_PATH } from "../../formats/card/paths.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { ConnectionNotFoundException } from "../../midp/midlet/midlet.ts";

/** What `listRoots` gives: a phone's memory and its card, as Nokia and Sony Ericsson name them. */
export const LISTED_ROOTS = ["C:/", "E:/"];
/** Any drive, with or without its colon; the emulators' roots; and the usual words for a card or a phone. */
const ROOT = /^([a-z\d]:?|root\d?|(sd|cf|tf|memory) ?card|memory ?stick|mmc|card|phone|store)$/i;
/** Folders that phones came with. A game that writes to one has never had to make it. */
const USUAL_FOLDER =
  /^(data\/|predefgallery\/predef|mobile\/)?(others?|images?|pictures?|photos|graphics|music|audio|sounds?|tones|videos?|documents)$/i;

export interface Address {
  readonly host: string;
  /** As the game spelt it, without its slash. */
  readonly root: string;
  /** On the card. */
  readonly path: string;
  /** Whether it ends in a slash, and so can only be a folder. */
  readonly slash: boolean;
}

/** Throws IllegalArgumentException for a malformed or relative address, and IOException for another host or root. */
export function parseAddress(url: string): Address {
  const parts = /^file:\/\/([^/]*)\/?(.*)$/is.exec(url);
  checkArgument(parts !== null, `${url} does not start with file://`);
  const [, first, rest] = parts as string[];
  // With one slash too few, as in file://c:/a, the root stands where the host should.
  const host = ROOT.test(first) ? "" : first;
  const steps = [...(host === first ? [] : [first]), ...rest.split("/")].filter(Boolean).map(unescapeName);
  const [root, ...names] = steps;
  checkArgument(steps.length > 0, `${url} has no root`);
  const path = names.join("/");
  checkArgument(!/^\.\.?$/.test(root) && names.every(isName) && path.length <= MAX_PATH, `${url} is not a valid path`);
  if (!/^(localhost)?$/i.test(host) || !ROOT.test(root))
    throw new ConnectionNotFoundException(`${url} is not on this phone`);
  return { host, root, path, slash: url.endsWith("/") };
}

/** A name may come escaped or not. One with a "%" that starts no escape is taken as it is. */
export function unescapeName(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function escapePath(path: string): string {
  return encodeURI(path).replace(/#/g, "%23");
}

export function isUsualFolder(path: string): boolean {
  return USUAL_FOLDER.test(path);
}

/** Whether a name fits a filter in which "*" stands for any characters. */
export function fitsFilter(name: string, filter: string): boolean {
  const text = name.toLowerCase();
  const [first, ...pieces] = filter.toLowerCase().split("*");
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const piece of pieces) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at + last.length <= text.length;
}
