/** The one owner of what the player has chosen: the phone's settings, and each game's options. */
import { type GameOptions, loadOptions, storeOptions } from "../hosts/browser/storage/options.ts";
import { loadSettings, type Settings, storeSettings } from "../hosts/browser/storage/settings.ts";
import type { Game } from "./game.ts";
import { notify } from "./notices.ts";

export class Preferences {
  #settings = loadSettings();
  readonly #watchers: (() => void)[] = [];

  get settings(): Settings {
    return this.#settings;
  }

  /** Calls `watcher` after each change. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  /** Changes settings on the page at once, and in storage for the next visit. */
  change(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#changed(storeSettings(changes));
  }

  optionsOf(game: Game): GameOptions {
    return loadOptions(game.id);
  }

  changeOptions(game: Game, changes: GameOptions): void {
    this.#changed(storeOptions(game.id, { ...this.optionsOf(game), ...changes }));
  }

  #changed(stored: boolean): void {
    if (!stored) notify("This browser will not keep settings after you leave.", { kind: "status" });
    for (const watcher of this.#watchers) watcher();
  }
}
