/** com.motorola.multimedia: the vibrator and the backlight. */
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { TimerTask } from "../../parts/timer.ts";
import { LONGEST_VIBRATION_MS, vibrate } from "../common/vibrate.ts";

const MAX_VIBRATE_TIME = 300_000;
const VIBRATE_LONG = 2;
/** The rhythm of each tone, as times on and off in turn. Motorola gives only their names. */
const RHYTHMS = [[], [300, 700], [LONGEST_VIBRATION_MS, 0], [200, 150, 200, 700], [200, 150, 700, 700], [100, 100]];
/** A rhythm that is faster than this is felt as one buzz. */
const LEAST_BEAT_MS = 20;

export class Motor {
  tone = VIBRATE_LONG;
  private $fiber: Fiber | null = null;

  /** Follows a rhythm for `ms`, in place of any other. */
  start(rhythm: readonly number[], ms: number): void {
    const phone = Phone.current;
    phone.cancel(this.$fiber);
    if (rhythm.length && ms > 0) this.$fiber = phone.spawn(call(this, this.$beat, rhythm, 0, ms));
    else vibrate(0);
  }

  private $beat(rhythm: readonly number[], index: number, left: number): Callback {
    vibrate(Math.min(rhythm[index], left));
    const ms = Math.max(LEAST_BEAT_MS, rhythm[index] + rhythm[index + 1]);
    if (ms < left) return inOrder(ms, call(this, this.$beat, rhythm, (index + 2) % rhythm.length, left - ms));
  }
}

export const motor = perPhone(() => new Motor());

/** Vibrates where the browser can. Every method returns at once. */
export class Vibrator extends TimerTask {
  /** The longest vibration, in milliseconds. */
  static readonly MAX_VIBRATE_TIME = MAX_VIBRATE_TIME;
  /** The pause that a phone needed between vibrations. A shorter one works here. */
  static readonly MIN_PAUSE_TIME = 2000;
  /** The tones, which are rhythms. */
  static readonly VIBRATE_SILENT = 0;
  static readonly VIBRATE_SHORT = 1;
  static readonly VIBRATE_LONG = VIBRATE_LONG;
  static readonly VIBRATE_2SHORT = 3;
  static readonly VIBRATE_SHORT_LONG = 4;
  static readonly VIBRATE_PULSE = 5;

  /** Chooses the rhythm of `vibrateFor` and `vibratorOn`. At first it is VIBRATE_LONG, which has no gaps. */
  static setVibrateTone(tone: number): void {
    checkArgument(tone in RHYTHMS, `There is no tone ${tone}`);
    motor().tone = tone;
  }

  /** Vibrates for `ms`. */
  static vibrateFor(ms: number): void {
    checkTime(ms);
    motor().start(RHYTHMS[motor().tone], ms);
  }

  /** Vibrates and pauses in turn, until `vibratorOff`. */
  static vibratePeriodically(onMs: number, offMs = onMs): void {
    checkTime(onMs);
    checkTime(offMs);
    motor().start([onMs, offMs], Infinity);
  }

  /** Vibrates until `vibratorOff`, or for MAX_VIBRATE_TIME. */
  static vibratorOn(): void {
    Vibrator.vibrateFor(MAX_VIBRATE_TIME);
  }

  /** Stops the vibration. */
  static vibratorOff(): void {
    motor().start([], 0);
  }

  /** As a timer's task, it ends the vibration. */
  run(): void {
    Vibrator.vibratorOff();
  }
}

/** The backlight, which on this phone is always on. */
export class Lighting extends JavaObject {
  /** Keeps the light on. */
  static backlightOn(): void {}

  /** Lets the light go out. */
  static backlightOff(): void {}
}

function checkTime(ms: number): void {
  checkArgument(ms >= 0 && ms <= MAX_VIBRATE_TIME, `The time is 0 to ${MAX_VIBRATE_TIME} ms`);
}
