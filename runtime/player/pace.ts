/** The one owner of whether the game moves, and how fast: the pause, the speed, and any overlay that covers it. */
import type { Control } from "./input/controls.ts";

/** Something of the page, such as a menu, that has taken over the keys. The game stands still beneath it. */
export interface Overlay {
  press(control: Control): void;
  /** Must end in `Pace.uncover`. */
  close(): void;
}

export class Pace {
  #paused = false;
  #speed = 1;
  #overlay: Overlay | undefined;
  readonly #releaseKeys: () => void;
  readonly #watchers: (() => void)[] = [];

  /** Keys are released before they change hands, so that whoever heard one go down also hears it come up. */
  constructor(releaseKeys: () => void) {
    this.#releaseKeys = releaseKeys;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Slow motion or fast-forward, on top of the game's own speed option. It lasts until the game ends. */
  get speed(): number {
    return this.#speed;
  }

  get overlay(): Overlay | undefined {
    return this.#overlay;
  }

  /** Whether the game's clock stands still and it hears no keys. */
  get frozen(): boolean {
    return this.#paused || this.#overlay !== undefined;
  }

  /** Calls `watcher` after each change. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  setPaused(paused: boolean): void {
    this.#releaseKeys();
    this.#paused = paused;
    this.#changed();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#changed();
  }

  /** Gives the keys to `overlay`, and closes any that had them. */
  cover(overlay: Overlay): void {
    this.#overlay?.close();
    this.#releaseKeys();
    this.#overlay = overlay;
    this.#changed();
  }

  /** Gives the keys back to the game, if `overlay` still has them. */
  uncover(overlay: Overlay): void {
    if (this.#overlay !== overlay) return;
    this.#releaseKeys();
    this.#overlay = undefined;
    this.#changed();
  }

  /** Returns to a phone's own pace, with nothing over the game. */
  reset(): void {
    this.#overlay?.close();
    this.#speed = 1;
    this.setPaused(false);
  }

  #changed(): void {
    for (const watcher of this.#watchers) watcher();
  }
}
