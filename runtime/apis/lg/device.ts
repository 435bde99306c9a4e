/** LG's classes for the buzzer, the vibrator and the lights. */
import { checkIndex } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { Display } from "../../midp/lcdui/display.ts";
import { vibrate } from "../common/vibrate.ts";

const A_440 = 69;
const WHITE = 0xffffff;
const LAMPS = 1;

/** The colours that a game chose. The page shows neither. */
export const lights = perPhone(() => ({ back: WHITE, lamp: 0 }));

/** The buzzer. */
export class Beep extends JavaObject {
  /** The notes, from A at 440 Hz. S is a sharp. */
  static readonly SND_4OCT_A = 0;
  /** The note A sharp of octave 4. */
  static readonly SND_4OCT_AS = 1;
  /** The note B of octave 4. */
  static readonly SND_4OCT_B = 2;
  /** The note C of octave 5. */
  static readonly SND_5OCT_C = 3;
  /** The note C sharp of octave 5. */
  static readonly SND_5OCT_CS = 4;
  /** The note D of octave 5. */
  static readonly SND_5OCT_D = 5;
  /** The note D sharp of octave 5. */
  static readonly SND_5OCT_DS = 6;
  /** The note E of octave 5. */
  static readonly SND_5OCT_E = 7;
  /** The note F of octave 5. */
  static readonly SND_5OCT_F = 8;
  /** The note F sharp of octave 5. */
  static readonly SND_5OCT_FS = 9;
  /** The note G of octave 5. */
  static readonly SND_5OCT_G = 10;
  /** The note G sharp of octave 5. */
  static readonly SND_5OCT_GS = 11;
  /** The note A of octave 5. */
  static readonly SND_5OCT_A = 12;
  /** The note A sharp of octave 5. */
  static readonly SND_5OCT_AS = 13;
  /** The note B of octave 5. */
  static readonly SND_5OCT_B = 14;
  /** The note C of octave 6. */
  static readonly SND_6OCT_C = 15;
  /** The note C sharp of octave 6. */
  static readonly SND_6OCT_CS = 16;
  /** The note D of octave 6. */
  static readonly SND_6OCT_D = 17;
  /** The note D sharp of octave 6. */
  static readonly SND_6OCT_DS = 18;
  /** The note E of octave 6. */
  static readonly SND_6OCT_E = 19;
  /** The note F of octave 6. */
  static readonly SND_6OCT_F = 20;
  /** The note F sharp of octave 6. */
  static readonly SND_6OCT_FS = 21;
  /** The note G of octave 6. */
  static readonly SND_6OCT_G = 22;
  /** The note G sharp of octave 6. */
  static readonly SND_6OCT_GS = 23;
  /** The note A of octave 6. */
  static readonly SND_6OCT_A = 24;
  /** The note A sharp of octave 6. */
  static readonly SND_6OCT_AS = 25;
  /** The note B of octave 6. */
  static readonly SND_6OCT_B = 26;
  /** The note C of octave 7. */
  static readonly SND_7OCT_C = 27;
  /** The note C sharp of octave 7. */
  static readonly SND_7OCT_CS = 28;
  /** The note D of octave 7. */
  static readonly SND_7OCT_D = 29;
  /** The note D sharp of octave 7. */
  static readonly SND_7OCT_DS = 30;
  /** The note E of octave 7. */
  static readonly SND_7OCT_E = 31;
  /** The note F of octave 7. */
  static readonly SND_7OCT_F = 32;
  /** The note F sharp of octave 7. */
  static readonly SND_7OCT_FS = 33;
  /** The note G of octave 7. */
  static readonly SND_7OCT_G = 34;
  /** The note G sharp of octave 7. */
  static readonly SND_7OCT_GS = 35;
  /** The note A of octave 7. */
  static readonly SND_7OCT_A = 36;

  /** Starts a note and returns at once. A number that is no note is silent. */
  static playBeep(note: number, ms: number): void {
    if (note >= 0 && note <= Beep.SND_7OCT_A && ms > 0)
      Phone.current.host.sound({ type: "tone", note: A_440 + note, ms, volume: 100 });
  }
}

/** Vibrates where the browser can. */
export class Vibration extends JavaObject {
  /** The number of strengths, which is 1. */
  static getLevelNum(): number {
    return 1;
  }

  /** Vibrates for `ms`, and returns at once. */
  static start(_level: number, ms: number): void {
    vibrate(ms);
  }

  /** Stops the vibration. */
  static stop(): void {
    vibrate(0);
  }
}

/** The backlight, which on this phone is always on. */
export class BackLight extends JavaObject {
  /** An object through which to call the methods below. */
  static getBackLight(_display: Display | null): BackLight {
    return new BackLight();
  }

  /** Keeps the light on for `ms`, or with 0 for good. */
  static on(_ms: number): void {}

  /** Lets the light go out. */
  static off(): void {}

  /** The number of colours that it can show, which is 1. */
  static numColors(): number {
    return 1;
  }

  /** The colour that was last set, or white. */
  static getColor(): number {
    return lights().back;
  }

  /** Sets the colour to 0xRRGGBB. */
  static setColor(rgb: number): void {
    lights().back = rgb & WHITE;
  }
}

/** The signal lamp. */
export class LED extends JavaObject {
  /** The number of lamps, which is 1. */
  static getNumber(): number {
    return LAMPS;
  }

  /** The bits in a lamp's colour. */
  static getColorDepth(): number {
    return 24;
  }

  /** The colour of lamp 0. */
  static getColor(lamp: number): number {
    checkIndex(lamp, LAMPS);
    return lights().lamp;
  }

  /** Sets the colour of lamp 0 to 0xRRGGBB. Games made for more lamps set those too, which changes nothing. */
  static setColor(lamp: number, rgb: number): void {
    if (lamp === 0) lights().lamp = rgb & WHITE;
  }
}
