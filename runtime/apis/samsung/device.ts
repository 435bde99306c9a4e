/** Samsung's classes for the vibrator, the backlight and the tilt sensor. */
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { vibrate } from "../common/vibrate.ts";

/** Samsung's manual counts a vibration in seconds, and games count it in milliseconds. Nobody would feel fewer of those. */
const LEAST_MS = 20;
const STRONGEST = 5;

/** Vibrates where the browser can. */
export class Vibration extends JavaObject {
  /** True. */
  static isSupported(): boolean {
    return true;
  }

  /** Vibrates for `duration`: seconds if it is under 20, or else milliseconds. Every strength up to 5 feels the same. */
  static start(duration: number, strength: number): void {
    checkArgument(duration >= 0, "The duration is negative");
    checkArgument(strength >= 0 && strength <= STRONGEST, "The strength is 1 to 5");
    vibrate(duration < LEAST_MS ? duration * 1000 : duration);
  }

  /** Stops the vibration. */
  static stop(): void {
    vibrate(0);
  }
}

/** The backlight, which on this phone is always on. */
export class LCDLight extends JavaObject {
  /** True. */
  static isSupported(): boolean {
    return true;
  }

  /** Keeps the light on for a time. */
  static on(duration: number): void {
    checkArgument(duration >= 0, "The duration is negative");
  }

  /** Lets the light go out. */
  static off(): void {}
}

/** The tilt sensor, which this phone does not have. */
export class Acceleration extends JavaObject {
  /** False. */
  static isSupported(): boolean {
    return false;
  }

  /** The roll and the pitch in degrees, of a phone that lies flat. */
  getRollNPitchDegree(): Int16Array {
    return new Int16Array(2);
  }

  /** Takes the present tilt as level. */
  reCalAngle(): void {}

  /** Stops measuring. */
  stopCalAngle(): void {}
}
