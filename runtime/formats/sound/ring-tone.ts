/** Reads Nokia's ring tones: the bit stream that Smart Messaging calls ringing-tone programming. */
import type { Tone } from "./tone-sequence.ts";

const PROGRAMMING = 0x25;
const UNICODE = 0x22;
const SOUND = 0x1d;
const BASIC_SONG = 1;
const TEMPORARY_SONG = 2;
const NOTE = 1;
const SCALE = 2;
const STYLE = 3;
const TEMPO = 4;
const VOLUME = 5;
const FOR_EVER = 15;
const BEATS_A_MINUTE = [
  25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225, 250, 285, 320, 355, 400, 450,
  500, 565, 635, 715, 800, 900,
];
/** Plain, dotted, double-dotted and two thirds. */
const STRETCH = [1, 1.5, 1.75, 2 / 3];
/** The share of a note that sounds: natural, continuous and staccato. */
const SOUNDING = [0.9, 1, 0.5, 0.9];
/** A pattern that repeats for ever is written out to this many tones, and so is the most that any song holds. */
const MAX_TONES = 8192;

/** Null unless the bytes are a ring tone. One that is cut short gives the notes that it has. */
export function readRingTone(bytes: Uint8Array): Tone[] | null {
  let at = 8;
  const bits = (count: number): number => {
    let value = 0;
    for (; count > 0; count--, at++) value = (value << 1) | ((bytes[at >> 3] >> (7 - (at & 7))) & 1);
    return value;
  };

  // Commands are padded to whole bytes, except that the song follows its own at once.
  if (bits(8) >> 1 !== PROGRAMMING) return null;
  const wide = bytes[2] >> 1 === UNICODE;
  if (wide) bits(8);
  if (bits(7) !== SOUND) return null;
  const kind = bits(3);
  if (kind === BASIC_SONG) bits(bits(4) * (wide ? 16 : 8));
  else if (kind !== TEMPORARY_SONG) return null;

  const tones: Tone[] = [];
  const patterns: Tone[][] = [];
  let scale = 1;
  let style = 0;
  let tempo = 8;
  let volume = 100;
  for (let left = bits(8); left > 0; left--) {
    bits(3);
    const name = bits(2);
    const repeats = bits(4);
    let instructions = bits(8);
    // A pattern without instructions is the one of that name from before.
    const pattern = instructions ? [] : (patterns[name] ?? []);
    patterns[name] = pattern;
    for (; instructions > 0; instructions--) {
      const instruction = bits(3);
      if (instruction === SCALE) scale = bits(2);
      else if (instruction === STYLE) style = bits(2);
      else if (instruction === TEMPO) tempo = bits(5);
      else if (instruction === VOLUME) volume = (bits(4) * 100) / 15;
      else if (instruction === NOTE) {
        // 0 is a rest and 1 is C. In the lowest scale, A is at 440 Hz.
        const step = bits(4);
        const ms = (240000 / BEATS_A_MINUTE[tempo] / (1 << bits(3))) * STRETCH[bits(2)];
        const sounding = step ? ms * SOUNDING[style] : 0;
        if (sounding) pattern.push([59 + 12 * scale + step, sounding, volume]);
        if (sounding < ms) pattern.push([0, ms - sounding, 0]);
      }
    }
    const passes = repeats === FOR_EVER ? MAX_TONES : repeats + 1;
    for (let pass = 0; pass < passes && tones.length < MAX_TONES; pass++) tones.push(...pattern);
  }
  return tones;
}
