/** Reads one gamepad: which of the phone's controls it is holding. */
import type { Control } from "./controls.ts";
import { keysOf } from "./stick.ts";

export type PadState = Pick<Gamepad, "buttons" | "axes" | "mapping">;

/** The standard mapping: A, B, X, Y, the bumpers, the triggers, Select, Start and the two sticks' clicks. */
export const BUTTONS: readonly Control[] = [
  "fire",
  "soft2",
  "star",
  "pound",
  "soft1",
  "soft2",
  "0",
  "clear",
  "end",
  "menu",
  "7",
  "9",
];
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.5;

/**
 * A browser that does not know a pad's mapping passes on whatever the device reports, and that may be a pedal or a
 * switch which rests at one end. So such a pad's axes and buttons count only once they have been seen at rest.
 */
export class PadReader {
  readonly #restedAxes = new Set<number>();
  readonly #restedButtons = new Set<number>();

  /** `controls` are by button. With `diagonals`, a diagonal is 1, 3, 7 or 9 and not two arrows. */
  held({ buttons, axes, mapping }: PadState, controls: readonly Control[], diagonals: boolean): Control[] {
    const unknown = mapping === "";
    const counts = (rested: Set<number>, index: number, active: boolean): boolean => {
      if (!active) rested.add(index);
      return active && (!unknown || rested.has(index));
    };
    const pressed = (button: number): boolean => counts(this.#restedButtons, button, buttons[button]?.pressed ?? false);
    const lean = (axis: number, less: number, more: number): number => {
      const stick = counts(this.#restedAxes, axis, Math.abs(axes[axis]) > DEAD_ZONE) ? Math.sign(axes[axis]) : 0;
      return Number(pressed(more)) - Number(pressed(less)) || stick;
    };
    const directions = keysOf([lean(0, D_PAD.left, D_PAD.right), lean(1, D_PAD.up, D_PAD.down)], diagonals);
    return [...controls.filter((_, button) => pressed(button)), ...directions];
  }
}
