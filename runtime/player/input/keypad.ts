/** Knows who holds each control, so that a key is down until its last holder lets go, and can never stick. */
import type { Control } from "./controls.ts";

/** A key of a keyboard, a finger, or a gamepad's button. */
export type Holder = string | number;

export class Keypad {
  readonly #held = new Map<Holder, Control>();
  readonly #changed: (control: Control, down: boolean) => void;

  constructor(changed: (control: Control, down: boolean) => void) {
    this.#changed = changed;
  }

  /** A holder holds one control at a time, so this lets go of any other. */
  press(holder: Holder, control: Control): void {
    if (this.#held.get(holder) === control) return;
    this.release(holder);
    const wasDown = this.#isDown(control);
    this.#held.set(holder, control);
    if (!wasDown) this.#changed(control, true);
  }

  release(holder: Holder): void {
    const control = this.#held.get(holder);
    this.#held.delete(holder);
    if (control && !this.#isDown(control)) this.#changed(control, false);
  }

  releaseAll(): void {
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }

  #isDown(control: Control): boolean {
    return [...this.#held.values()].includes(control);
  }
}
