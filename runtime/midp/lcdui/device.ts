/** Device, our extension to MIDP: what a game may know of the real device that the phone is shown on. */
import type { InputDevice } from "../../kernel/host.ts";
import { Phone } from "../../kernel/phone.ts";
import { input } from "./input.ts";

/** Not in MIDP: the computer or the real phone that the player holds. */
export class Device {
  /** What the player last pressed or pointed with, so that help can name the right keys. */
  static inUse(): InputDevice {
    return input().device;
  }

  /** Has a screen reader say something, such as the other side's move. Nothing changes on the screen. */
  static announce(text: string): void {
    Phone.current.host.device({ type: "announce", text: `${text}` });
  }

  /** While this is on, a number pad's keys give the digits that are written on them, and not those in their places. */
  static enterDigits(active: boolean): void {
    Phone.current.host.device({ type: "digits", active });
  }

  /** How fast the page runs the phone: 1 at a real phone's pace, less in slow motion, and 0 while it is frozen. */
  static speed(): number {
    return input().speed;
  }
}
