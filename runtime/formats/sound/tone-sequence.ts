/** Reads the tone sequences of MIDP's ToneControl. */

/** A note, where 69 is A at 440 Hz and fractions are allowed; its length; and its volume, which is 0 for a rest. */
export type Tone = readonly [note: number, ms: number, volume: number];

export const SILENCE = -1;
export const VERSION = -2;
export const TEMPO = -3;
export const RESOLUTION = -4;
export const BLOCK_START = -5;
export const BLOCK_END = -6;
export const PLAY_BLOCK = -7;
export const SET_VOLUME = -8;
export const REPEAT = -9;

/** Blocks that play blocks grow exponentially, so the steps taken are bounded. */
const MAX_STEPS = 100_000;

/** The note of a pitch. */
export function noteOf(hertz: number): number {
  return 69 + 12 * Math.log2(hertz / 440);
}

export function totalMs(tones: readonly Tone[]): number {
  return tones.reduce((ms, tone) => ms + tone[1], 0);
}

/** Null unless the bytes are a valid sequence. */
export function readToneSequence(data: Uint8Array | Int8Array): Tone[] | null {
  if ((data[0] << 24) >> 24 !== VERSION || data[1] !== 1 || data.length % 2) return null;
  // Every command is a pair of bytes. Blocks are written out in full where they are played.
  const bytes = new Int8Array(data);
  const blocks: number[][] = [];
  const main: number[] = [];
  let open = main;
  let openNumber = -1;
  let steps = 0;
  let tempo = 30;
  let resolution = 64;
  const add = (at: number): void => {
    steps++;
    open.push(at);
  };
  for (let at = 2; at < bytes.length; at += 2) {
    const command = bytes[at];
    const value = bytes[at + 1];
    if (value < 0 || steps > MAX_STEPS) return null;
    if (command === TEMPO && value >= 5) tempo = value;
    else if (command === RESOLUTION && value) resolution = value;
    else if (command === BLOCK_START && open === main) [open, openNumber] = [[], value];
    else if (command === BLOCK_END && value === openNumber) [blocks[value], open, openNumber] = [open, main, -1];
    else if (command === PLAY_BLOCK && blocks[value]) blocks[value].forEach(add);
    else if (command === SET_VOLUME ? value <= 100 : command >= SILENCE && value) add(at);
    else if (command !== REPEAT || value < 2 || !(bytes[at + 2] >= SILENCE)) return null;
    else for (let i = 1; i < value; i++) add(at + 2);
  }
  if (open !== main) return null;

  const tones: Tone[] = [];
  let volume = 100;
  for (const at of main) {
    // The tempo byte counts whole notes a minute, and a length counts 1/resolution of a whole note.
    if (bytes[at] === SET_VOLUME) volume = bytes[at + 1];
    else tones.push([bytes[at], (bytes[at + 1] * 60000) / (tempo * resolution), bytes[at] < 0 ? 0 : volume]);
  }
  return tones;
}
