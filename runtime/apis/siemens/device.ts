/** Siemens' classes for the phone itself: its vibrator, lights, buzzer and menu. */
import { noteOf } from "../../formats/sound/tone-sequence.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone } from "../../kernel/phone.ts";
import { MIDlet } from "../../midp/midlet/midlet.ts";
import { LONGEST_VIBRATION_MS, vibrate } from "../common/vibrate.ts";

const MIDDLE_DOT = 0xb7;

/** Vibrates where the browser can. */
export class Vibrator extends JavaObject {
  /** Vibrates for `ms`, and returns at once. */
  static triggerVibrator(ms: number): void {
    vibrate(ms);
  }

  /** Vibrates until `stopVibrator`, or for ten seconds. */
  static startVibrator(): void {
    vibrate(LONGEST_VIBRATION_MS);
  }

  /** Stops the vibration. */
  static stopVibrator(): void {
    vibrate(0);
  }
}

/** The backlight, which on this phone is always on. */
export class Light extends JavaObject {
  /** Keeps the light on. */
  static setLightOn(): void {}

  /** Lets the light go out. */
  static setLightOff(): void {}
}

/** The two lamps on the sides of the M55, which this phone does not show. */
export class Ledcontrol extends JavaObject {
  /** The upper lamp. */
  static readonly LED_TOP = 0;
  /** The lower lamp. */
  static readonly LED_BOTTOM = 1;
  /** The pattern "speed". */
  static readonly P_SPEED = 0;
  /** The pattern "lighthouse". */
  static readonly P_LIGHTHOUSE = 1;
  /** The pattern "wave". */
  static readonly P_WAVE = 2;
  /** The pattern "beat". */
  static readonly P_BEAT = 3;
  /** The pattern "runway". */
  static readonly P_RUNWAY = 4;
  /** The pattern "trance". */
  static readonly P_TRANCE = 5;
  /** The pattern "eternity". */
  static readonly P_ETERNITY = 6;
  /** The pattern "strobo". */
  static readonly P_STROBO = 7;
  /** The pattern "limelight". */
  static readonly P_LIMELIGHT = 8;
  /** The pattern "normal blinking". */
  static readonly P_NORMAL_BLINKING = 9;
  /** The pattern "pulsating". */
  static readonly P_PULSATING = 10;
  /** The pattern that is always lit. The spelling is Siemens'. */
  static readonly P_CONSTANLY_LITEUP = 11;
  /** The pattern "idle". */
  static readonly P_IDLE = 12;

  /** Lights a lamp. */
  static switchON(_lamp: number): void {}

  /** Puts a lamp out. */
  static switchOFF(_lamp: number): void {}

  /** Flashes the lamps in a pattern. */
  static playPattern(_pattern: number): void {}

  /** Puts both lamps out. */
  static stopPattern(): void {}
}

/** The buzzer. */
export class Sound extends JavaObject {
  /** Starts a tone and returns at once. A pitch of 0 is silent. */
  static playTone(hertz: number, ms: number): void {
    if (hertz > 0 && ms > 0) Phone.current.host.sound({ type: "tone", note: noteOf(hertz), ms, volume: 100 });
  }
}

/** The phone's own symbols. */
export class Resource extends JavaObject {
  /** The character that labels the joystick's press. It is a dot for every kind. */
  static getCenterKeyIcon(_kind: number): number {
    return MIDDLE_DOT;
  }
}

/** These methods of a MIDlet act on the phone, and need no instance. */
const anyMidlet = MIDlet.prototype;

/** The methods of the running MIDlet, for code that does not have it at hand. */
export class SiemensMIDlet extends JavaObject {
  /** A value from the manifest or the JAD, or null. */
  static getAppProperty(key: string): string | null {
    return anyMidlet.getAppProperty(key);
  }

  /** Ends the game. */
  static notifyDestroyed(): void {
    anyMidlet.notifyDestroyed();
  }

  /** Says that the game has paused itself. */
  static notifyPaused(): void {
    anyMidlet.notifyPaused();
  }

  /** Asks the page to open an address. */
  static platformRequest(url: string): boolean {
    return anyMidlet.platformRequest(url);
  }

  /** The schemes of the addresses that `platformRequest` takes. */
  static getSupportedProtocols(): string[] {
    return ["http", "https", "tel", "mailto"];
  }
}
