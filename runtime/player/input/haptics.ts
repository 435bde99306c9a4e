/** Vibrates the device and its gamepads, if the player allows it. */
import type { Preferences } from "../preferences.ts";

export class Haptics {
  readonly #preferences: Preferences;
  #rumble: ((ms: number) => void) | undefined;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** Says how to shake the gamepads, whose code loads only when one is connected. */
  useGamepads(rumble: (ms: number) => void): void {
    this.#rumble = rumble;
  }

  /** `everywhere` includes gamepads. */
  vibrate(ms: number, everywhere = false): void {
    if (!this.#preferences.settings.haptics) return;
    // Chrome complains of a vibration that is asked for before the first tap.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
    if (everywhere) this.#rumble?.(ms);
  }
}
