/** Writes out a melody of Siemens' `MelodyComposer`: pairs of a note and its length, or of a command and its count. */
import type { Tone } from "./tone-sequence.ts";

export const PAUSE = 58;
const NO_TONE = 59;
const STOP = 60;
const REPEAT = 61;
const REPEAT_FOR_EVER = 62;
const REPEAT_AND_GO_ON = 63;
const MARK = 64;
/** The three repeats from a mark follow it, in the same order as those from the beginning. */
const FROM_MARK = 4;
export const LAST_COMMAND = REPEAT_AND_GO_ON + FROM_MARK;
/** Seven lengths halve from a whole note, and the same seven follow with a dot. */
const PLAIN_LENGTHS = 7;
export const LENGTHS = 2 * PLAIN_LENGTHS;
/** Octaves are numbered in the German way, where A1 is at 440 Hz. */
const C0 = 48;
/** A repeat without end from a mark is written out to this many steps, and so is the most that any melody takes. */
const MAX_STEPS = 32_768;

export interface WrittenMelody {
  readonly tones: Tone[];
  /** The whole of it repeats without end. */
  readonly endless: boolean;
}

export function writeOutMelody(pairs: readonly number[], beatsAMinute: number): WrittenMelody {
  const tones: Tone[] = [];
  /** How often each repeat has gone back so far. */
  const passes: number[] = [];
  let mark = 0;
  for (let at = 0, steps = 0; at < pairs.length && steps < MAX_STEPS; steps++) {
    const [code, value] = [pairs[at++], pairs[at++]];
    const command = code > MARK ? code - FROM_MARK : code;
    if (code <= PAUSE) {
      const ms = (240_000 / beatsAMinute / 2 ** (value % PLAIN_LENGTHS)) * (value < PLAIN_LENGTHS ? 1 : 1.5);
      tones.push(code === PAUSE ? [0, ms, 0] : [C0 + code, ms, 100]);
    } else if (code === MARK) mark = at;
    else if (code === REPEAT_FOR_EVER) return { tones, endless: true };
    else if (code === STOP) break;
    else if (code !== NO_TONE) {
      passes[at] = (passes[at] ?? 0) + 1;
      if (command === REPEAT_FOR_EVER || passes[at] <= value) at = code > MARK ? mark : 0;
      else if (command === REPEAT) break;
      else passes[at] = 0;
    }
  }
  return { tones, endless: false };
}
