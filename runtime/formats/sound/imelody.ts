/** Reads iMelody (.imy), the ring tones in text of Ericsson's, Siemens' and Motorola's phones. */
import type { Tone } from "./tone-sequence.ts";

/** A rest, a note with its accidental, or an octave, a volume or a repeat. Lights and vibration are passed over. */
const TOKEN = /(?:led|vibe|back)o(?:n|ff)|([#&]?)([a-gr])([0-5])([.:;]?)|\*(\d)|v(\d+|[+-])|(\()|@(\d+)(?:v([+-]))?\)/g;
const STEPS: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11, "#": 1, "&": -1, "": 0 };
const STRETCH: Readonly<Record<string, number>> = { "": 1, ".": 1.5, ":": 1.75, ";": 2 / 3 };
/** The share of a note that sounds in each style: natural, continuous and staccato. */
const SOUNDING = [20 / 21, 1, 1 / 2];
const LOUDEST = 15;
/** A repeat without end is written out to this many steps, and so is the most that any melody takes. */
const MAX_STEPS = 8192;
const MAX_BYTES = 64 * 1024;

/** Null unless the bytes are an iMelody. What cannot be understood in its melody is left out. */
export function readIMelody(bytes: Uint8Array): Tone[] | null {
  // A line that opens with a space continues the one before.
  const text = String.fromCharCode(...bytes.subarray(0, MAX_BYTES))
    .toLowerCase()
    .replace(/(\r\n?|\n)[ \t]/g, "");
  const melody = text.includes("begin:imelody") && /^melody:([\s\S]*)/m.exec(text);
  if (!melody) return null;
  const field = (pattern: RegExp, usual: number): number => Number(pattern.exec(text)?.[1] ?? usual);
  const wholeMs = 240_000 / Math.max(25, Math.min(900, field(/^beat: *(\d+)/m, 120)));
  const sounding = SOUNDING[field(/^style: *s?([0-2])/m, 0)];
  let volume = Math.min(LOUDEST, field(/^volume: *v?(\d+)/m, 7));
  const setVolume = (change: string): void => {
    volume = Math.max(0, Math.min(LOUDEST, /\d/.test(change) ? +change : volume + Number(`${change}1`)));
  };

  const tokens = [...melody[1].split("end:")[0].replace(/\s/g, "").matchAll(TOKEN)];
  const tones: Tone[] = [];
  let octave = 4;
  let opening = -1;
  let passes = 0;
  for (let at = 0, steps = 0; at < tokens.length && steps < MAX_STEPS; at++, steps++) {
    const [, accidental, letter, length, stretch, newOctave, newVolume, opens, count, eachPass] = tokens[at];
    if (letter) {
      const ms = (wholeMs / 2 ** +length) * STRETCH[stretch];
      const heard = letter === "r" ? 0 : ms * sounding;
      // In octave 0, A is at 55 Hz.
      if (heard) tones.push([24 + 12 * octave + STEPS[letter] + STEPS[accidental], heard, (volume * 100) / LOUDEST]);
      if (heard < ms) tones.push([0, ms - heard, 0]);
    } else if (newOctave) octave = +newOctave;
    else if (newVolume) setVolume(newVolume);
    else if (opens) [opening, passes] = [at, 0];
    else if (count && opening >= 0) {
      if (eachPass) setVolume(eachPass);
      if (++passes === +count) opening = -1;
      else at = opening;
    }
  }
  return tones;
}
