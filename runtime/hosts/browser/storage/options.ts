/** What the player has chosen for each game. Each has a key of its own in localStorage, so tabs cannot erase another's. */
import type { ScreenSize } from "../../../formats/screen-size.ts";

export interface GameOptions {
  /** The id of a handset, in place of the one that the phone would choose. */
  readonly handset?: string;
  readonly screen?: ScreenSize;
  readonly speed?: number;
  readonly encoding?: string;
  /** The name of a key layout. */
  readonly keys?: string;
  /** `microedition.locale`, in place of the browser's language. */
  readonly locale?: string;
  /** Values for `System.getProperty`. */
  readonly systemProperties?: Readonly<Record<string, string>>;
}

/** These name their formats too. */
const PREFIX = "candybar-options-1-";
const RECENT = "candybar-recent-1";
/** The first release kept every game's options in the settings, under `games`. They count until a game has its own. */
const SETTINGS = "candybar-settings";
const MOST_RECENT = 500;

/** What the browser would not store. It lasts until the page closes. */
const unstored = new Map<string, unknown>();

function read<T>(key: string): T | undefined {
  try {
    return (unstored.get(key) as T) ?? JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** Read afresh each time, since another tab may have changed them. */
export function loadOptions(id: string): GameOptions {
  return { ...(read(PREFIX + id) ?? read<{ games?: Record<string, GameOptions> }>(SETTINGS)?.games?.[id]) };
}

/** Replaces all of a game's options. Returns whether the browser allowed it. */
export function storeOptions(id: string, options: GameOptions): boolean {
  return write(PREFIX + id, options);
}

/** The ids of the games that have been played, from the latest. */
export function loadRecent(): string[] {
  const ids = read(RECENT);
  return Array.isArray(ids) ? ids : [];
}

export function storeRecent(ids: readonly string[]): void {
  write(RECENT, [...new Set(ids)].slice(0, MOST_RECENT));
}
