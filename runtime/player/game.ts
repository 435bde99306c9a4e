/** The games that the page can start: those it was built with, and those in the player's library. */

import type { ScreenSize } from "../formats/screen-size.ts";
import type { Identity } from "../hosts/browser/storage/identity.ts";
import type { LibraryEntry } from "../hosts/browser/storage/library.ts";

/** A game that is served with the page. */
export interface BundledGame extends Identity {
  readonly id: string;
  readonly version: string;
  /** The address of its archive, for `loadAsset`. */
  readonly url: string;
  readonly parts: readonly string[];
  /** These three are for a .jar. */
  readonly jad?: Uint8Array;
  readonly screen?: ScreenSize;
  readonly midlets?: readonly string[];
}

export type Game = BundledGame | LibraryEntry;

export interface Catalogue {
  readonly games: readonly BundledGame[];
  /** The menu of games. A page without one starts its first game, and the end key restarts that. */
  readonly home?: BundledGame;
}

export function isBundled(game: Game): game is BundledGame {
  return "url" in game;
}
