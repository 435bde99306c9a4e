/** com.siemens.mp.game.MelodyComposer and Melody. */
import { type Clip, toneClip } from "../../../formats/sound/clip.ts";
import { LAST_COMMAND, LENGTHS, PAUSE, writeOutMelody } from "../../../formats/sound/siemens-melody.ts";
import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { ArrayIndexOutOfBoundsException } from "../../../java/lang/throwable.ts";
import { perPhone } from "../../../kernel/phone.ts";
import { Solo } from "../../common/solo.ts";
import { NativeMem } from "../native-mem.ts";

const MAX_NOTES = 4096;

export const buzzer = perPhone(() => new Solo());

/** A tune for the buzzer, from `MelodyComposer.getMelody`. One plays at a time. */
export class Melody extends NativeMem {
  private readonly $clip: Clip;
  private readonly $loops: number;

  /** @internal */
  constructor(clip: Clip, loops: number) {
    super();
    this.$clip = clip;
    this.$loops = loops;
  }

  /** Stops whichever melody is playing. */
  static stop(): void {
    buzzer().stop();
  }

  /** Starts from the beginning, and returns at once. */
  play(): void {
    buzzer().play(this, this.$clip, this.$loops);
  }
}

/** Builds a Melody from notes and their lengths. */
export class MelodyComposer extends JavaObject {
  /** The beats a minute at first. A beat is a quarter note. */
  static readonly BPM = 60;
  /** The notes have German names: H is B, and IS is a sharp. A1 is at 440 Hz. */
  static readonly TONE_C0 = 0;
  /** The note C sharp of octave 0. */
  static readonly TONE_CIS0 = 1;
  /** The note D of octave 0. */
  static readonly TONE_D0 = 2;
  /** The note D sharp of octave 0. */
  static readonly TONE_DIS0 = 3;
  /** The note E of octave 0. */
  static readonly TONE_E0 = 4;
  /** The note F of octave 0. */
  static readonly TONE_F0 = 5;
  /** The note F sharp of octave 0. */
  static readonly TONE_FIS0 = 6;
  /** The note G of octave 0. */
  static readonly TONE_G0 = 7;
  /** The note G sharp of octave 0. */
  static readonly TONE_GIS0 = 8;
  /** The note A of octave 0. */
  static readonly TONE_A0 = 9;
  /** The note A sharp of octave 0. */
  static readonly TONE_AIS0 = 10;
  /** The note B of octave 0. */
  static readonly TONE_H0 = 11;
  /** The note C of octave 1. */
  static readonly TONE_C1 = 12;
  /** The note C sharp of octave 1. */
  static readonly TONE_CIS1 = 13;
  /** The note D of octave 1. */
  static readonly TONE_D1 = 14;
  /** The note D sharp of octave 1. */
  static readonly TONE_DIS1 = 15;
  /** The note E of octave 1. */
  static readonly TONE_E1 = 16;
  /** The note F of octave 1. */
  static readonly TONE_F1 = 17;
  /** The note F sharp of octave 1. */
  static readonly TONE_FIS1 = 18;
  /** The note G of octave 1. */
  static readonly TONE_G1 = 19;
  /** The note G sharp of octave 1. */
  static readonly TONE_GIS1 = 20;
  /** The note A of octave 1. */
  static readonly TONE_A1 = 21;
  /** The note A sharp of octave 1. */
  static readonly TONE_AIS1 = 22;
  /** The note B of octave 1. */
  static readonly TONE_H1 = 23;
  /** The note C of octave 2. */
  static readonly TONE_C2 = 24;
  /** The note C sharp of octave 2. */
  static readonly TONE_CIS2 = 25;
  /** The note D of octave 2. */
  static readonly TONE_D2 = 26;
  /** The note D sharp of octave 2. */
  static readonly TONE_DIS2 = 27;
  /** The note E of octave 2. */
  static readonly TONE_E2 = 28;
  /** The note F of octave 2. */
  static readonly TONE_F2 = 29;
  /** The note F sharp of octave 2. */
  static readonly TONE_FIS2 = 30;
  /** The note G of octave 2. */
  static readonly TONE_G2 = 31;
  /** The note G sharp of octave 2. */
  static readonly TONE_GIS2 = 32;
  /** The note A of octave 2. */
  static readonly TONE_A2 = 33;
  /** The note A sharp of octave 2. */
  static readonly TONE_AIS2 = 34;
  /** The note B of octave 2. */
  static readonly TONE_H2 = 35;
  /** The note C of octave 3. */
  static readonly TONE_C3 = 36;
  /** The note C sharp of octave 3. */
  static readonly TONE_CIS3 = 37;
  /** The note D of octave 3. */
  static readonly TONE_D3 = 38;
  /** The note D sharp of octave 3. */
  static readonly TONE_DIS3 = 39;
  /** The note E of octave 3. */
  static readonly TONE_E3 = 40;
  /** The note F of octave 3. */
  static readonly TONE_F3 = 41;
  /** The note F sharp of octave 3. */
  static readonly TONE_FIS3 = 42;
  /** The note G of octave 3. */
  static readonly TONE_G3 = 43;
  /** The note G sharp of octave 3. */
  static readonly TONE_GIS3 = 44;
  /** The note A of octave 3. */
  static readonly TONE_A3 = 45;
  /** The note A sharp of octave 3. */
  static readonly TONE_AIS3 = 46;
  /** The note B of octave 3. */
  static readonly TONE_H3 = 47;
  /** The note C of octave 4. */
  static readonly TONE_C4 = 48;
  /** The note C sharp of octave 4. */
  static readonly TONE_CIS4 = 49;
  /** The note D of octave 4. */
  static readonly TONE_D4 = 50;
  /** The note D sharp of octave 4. */
  static readonly TONE_DIS4 = 51;
  /** The note E of octave 4. */
  static readonly TONE_E4 = 52;
  /** The note F of octave 4. */
  static readonly TONE_F4 = 53;
  /** The note F sharp of octave 4. */
  static readonly TONE_FIS4 = 54;
  /** The note G of octave 4. */
  static readonly TONE_G4 = 55;
  /** The note G sharp of octave 4. */
  static readonly TONE_GIS4 = 56;
  /** The note A of octave 4. */
  static readonly TONE_A4 = 57;
  /** A rest. */
  static readonly TONE_PAUSE = 58;
  /** Nothing, in no time. */
  static readonly NO_TONE = 59;
  /** The end. */
  static readonly TONE_STOP = 60;
  /** Goes back to the beginning as often as its length says, and then ends. */
  static readonly TONE_REPEAT = 61;
  /** Goes back to the beginning for ever. */
  static readonly TONE_REPEV = 62;
  /** Goes back to the beginning as often as its length says, and then goes on. */
  static readonly TONE_REPON = 63;
  /** The place that the next three go back to. They are otherwise as the three above. */
  static readonly TONE_MARK = 64;
  /** Like `TONE_REPEAT`, but from the last `TONE_MARK`. */
  static readonly TONE_REPEAT_MARK = 65;
  /** Like `TONE_REPEV`, but from the last `TONE_MARK`. */
  static readonly TONE_REPEV_MARK = 66;
  /** Like `TONE_REPON`, but from the last `TONE_MARK`. */
  static readonly TONE_REPON_MARK = 67;
  /** The lengths, as parts of a whole note. A dot makes one half as long again. */
  static readonly TONELENGTH_1_1 = 0;
  /** The length of a half note. */
  static readonly TONELENGTH_1_2 = 1;
  /** The length of a quarter note. */
  static readonly TONELENGTH_1_4 = 2;
  /** The length of an eighth note. */
  static readonly TONELENGTH_1_8 = 3;
  /** The length of a sixteenth note. */
  static readonly TONELENGTH_1_16 = 4;
  /** The length of a thirty-second note. */
  static readonly TONELENGTH_1_32 = 5;
  /** The length of a sixty-fourth note. */
  static readonly TONELENGTH_1_64 = 6;
  /** The length of a dotted whole note. */
  static readonly TONELENGTH_DOTTED_1_1 = 7;
  /** The length of a dotted half note. */
  static readonly TONELENGTH_DOTTED_1_2 = 8;
  /** The length of a dotted quarter note. */
  static readonly TONELENGTH_DOTTED_1_4 = 9;
  /** The length of a dotted eighth note. */
  static readonly TONELENGTH_DOTTED_1_8 = 10;
  /** The length of a dotted sixteenth note. */
  static readonly TONELENGTH_DOTTED_1_16 = 11;
  /** The length of a dotted thirty-second note. */
  static readonly TONELENGTH_DOTTED_1_32 = 12;
  /** The length of a dotted sixty-fourth note. */
  static readonly TONELENGTH_DOTTED_1_64 = 13;

  private $pairs: number[] = [];
  private $beatsAMinute: number = MelodyComposer.BPM;

  /** Starts with pairs of a note and its length, or with none. A pair that means nothing is left out. */
  constructor(pairs: ArrayLike<number> = [], beatsAMinute: number = MelodyComposer.BPM) {
    super();
    this.$setTempo(beatsAMinute);
    const end = Math.min(notNull(pairs, "notes").length - 1, 2 * MAX_NOTES);
    for (let at = 0; at < end; at += 2)
      if (isValid(pairs[at], pairs[at + 1])) this.$pairs.push(pairs[at], pairs[at + 1]);
  }

  /** The most notes that a melody holds. */
  static maxLength(): number {
    return MAX_NOTES;
  }

  /** Adds a note with its length, or a command with its count. */
  appendNote(note: number, length: number): void {
    checkArgument(isValid(note, length), `There is no note ${note} of length ${length}`);
    if (this.$pairs.length >= 2 * MAX_NOTES) throw new ArrayIndexOutOfBoundsException("The melody is full");
    this.$pairs.push(note, length);
  }

  /** Sets the tempo of the whole melody, if it is positive. */
  setBPM(beatsAMinute: number): void {
    this.$setTempo(beatsAMinute);
  }

  /** The number of notes and commands. */
  length(): number {
    return this.$pairs.length / 2;
  }

  /** Removes every note. */
  resetMelody(): void {
    this.$pairs = [];
  }

  /** The melody as it is now. */
  getMelody(): Melody {
    const { tones, endless } = writeOutMelody(this.$pairs, this.$beatsAMinute);
    return new Melody(toneClip(tones), endless && tones.length ? -1 : 1);
  }

  private $setTempo(beatsAMinute: number): void {
    if (beatsAMinute > 0) this.$beatsAMinute = beatsAMinute;
  }
}

function isValid(note: number, length: number): boolean {
  return note >= 0 && note <= LAST_COMMAND && (note > PAUSE || (length >= 0 && length < LENGTHS));
}
