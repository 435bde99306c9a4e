/** The games that the page can start: those it was built with, and those in the player's library. */

import type { ScreenSize } from "../formats/screen-size.ts";
import type { Evidence } from "../handsets/evidence.ts";
import type { Identity } from "../hosts/browser/storage/identity.ts";
import type { LibraryEntry } from "../hosts/browser/storage/library.ts";
import type { Setup } from "../kernel/setup.ts";
import type { RunOptions } from "./game-run.ts";

/** A game that is served with the page. */
export interface BundledGame extends Identity {
  readonly id: string;
  readonly version: string;
  /** The address of its archive, for `loadAsset`. */
  readonly url: string;
  readonly parts: readonly string[];
  /** The phone that it was packed for, if that is not the default one. */
  readonly phone?: Pick<Setup, "handset" | "width" | "height">;
  /** The rest are for a .jar. */
  readonly fileName?: string;
  readonly evidence?: Evidence;
  readonly jad?: Uint8Array;
  readonly screen?: ScreenSize;
  readonly midlets?: readonly string[];
}

export type Game = BundledGame | LibraryEntry;

export interface Catalogue {
  readonly games: readonly BundledGame[];
  /** The menu of games. A page without one starts its first game, and the end key restarts that. */
  readonly home?: BundledGame;
  /** Options for every run, asked for at each start. */
  options?(): RunOptions;
}

/** What the player knows a game as. */
export function titleOf(game: Game): string {
  return (game as LibraryEntry).title ?? game.name;
}

export function isJar({ parts }: Game): boolean {
  return parts.includes("jvm");
}

export function isBundled(game: Game): game is BundledGame {
  return "url" in game;
}
