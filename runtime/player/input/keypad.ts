/** Knows who holds each control, so that a key is down until its last holder lets go, and can never stick. */
import type { InputDevice } from "../../kernel/host.ts";
import type { Control } from "./controls.ts";

/** A key of a keyboard, a finger, or a gamepad's button: its device, and its name on that device. */
export type Holder = `${InputDevice} ${string | number}`;

type Changed = (control: Control, down: boolean, device: InputDevice) => void;

export class Keypad {
  readonly #held = new Map<Holder, Set<Control>>();
  readonly #changed: Changed;
  readonly #watchers: (() => void)[] = [];

  constructor(changed: Changed) {
    this.#changed = changed;
  }

  /** The holder now holds these controls and no others. Two are a thumb on a diagonal. */
  press(holder: Holder, ...controls: Control[]): void {
    const device = holder.split(" ")[0] as InputDevice;
    const held = this.#held.get(holder) ?? new Set();
    this.#held.set(holder, held);
    for (const control of held) {
      if (controls.includes(control)) continue;
      held.delete(control);
      if (!this.#isDown(control)) this.#changed(control, false, device);
    }
    for (const control of controls) {
      // The press before this one may have led to `releaseAll`.
      if (this.#held.get(holder) !== held) return;
      const wasDown = this.#isDown(control);
      held.add(control);
      if (!wasDown) this.#changed(control, true, device);
    }
  }

  release(holder: Holder): void {
    this.press(holder);
    this.#held.delete(holder);
  }

  /** For when input changes hands: the window has lost the focus, or another game or a menu is about to take it. */
  releaseAll(): void {
    for (const watcher of this.#watchers) watcher();
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }

  /** Calls `watcher` at each `releaseAll`, so that it can end the gestures that it follows. */
  onReleaseAll(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  #isDown(control: Control): boolean {
    return [...this.#held.values()].some((held) => held.has(control));
  }
}
