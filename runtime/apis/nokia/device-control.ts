/** Nokia's `DeviceControl`: the vibrator and the lights. */
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone } from "../../kernel/phone.ts";

/** Phones cut a long vibration short, and browsers refuse one. */
const LONGEST_VIBRATION_MS = 10_000;

/** Vibrates where the browser can. The phone's backlight is always on, so the calls for lights only check their arguments. */
export class DeviceControl extends JavaObject {
  /** Vibrates for `ms`, and returns at once. `frequency` is 1 to 100, all of which feel the same, or 0 to stop. */
  static startVibra(frequency: number, ms: number): void {
    checkArgument(frequency >= 0 && frequency <= 100, "the frequency is 0 to 100");
    checkArgument(ms >= 0, "the duration is negative");
    Phone.current.host.device({ type: "vibrate", ms: frequency ? Math.min(ms, LONGEST_VIBRATION_MS) : 0 });
  }

  /** Stops the vibration. */
  static stopVibra(): void {
    DeviceControl.startVibra(0, 0);
  }

  /** Sets a light, of which 0 is the backlight, to a level of 0 to 100. */
  static setLights(light: number, level: number): void {
    checkArgument(light === 0, "there is no such light");
    checkArgument(level >= 0 && level <= 100, "the level is 0 to 100");
  }

  /** Flashes the lights for `ms`. */
  static flashLights(ms: number): void {
    checkArgument(ms >= 0, "the duration is negative");
  }
}
