/** Recognises a sound from its bytes and measures it. Decoding is left to whoever has a loudspeaker. */
import { readMidi } from "./midi.ts";
import { measureMp3 } from "./mp3.ts";
import { readToneSequence, type Tone, totalMs } from "./tone-sequence.ts";
import { readWav } from "./wav.ts";

export const TONES = "audio/x-tone-seq";
export const WAV = "audio/x-wav";
export const MIDI = "audio/midi";
export const MP3 = "audio/mpeg";

/** The least time that one pass of a loop takes, so that an empty clip cannot keep a thread busy. */
export const LEAST_PASS_MS = 10;

/** A sound of known type and length. */
export type Clip =
  | { readonly type: typeof TONES; readonly ms: number; readonly tones: readonly Tone[] }
  | { readonly type: typeof WAV | typeof MIDI | typeof MP3; readonly ms: number; readonly data: Uint8Array };

export function toneClip(tones: readonly Tone[]): Clip {
  return { type: TONES, ms: totalMs(tones), tones };
}

/** Null if the bytes are in no format that we can play. */
export function readClip(data: Uint8Array): Clip | null {
  const wav = readWav(data);
  if (wav) return { type: WAV, ms: (wav.frames / wav.rate) * 1000, data };
  const song = readMidi(data);
  if (song) return { type: MIDI, ms: song.ms, data };
  const tones = readToneSequence(data);
  if (tones) return toneClip(tones);
  const ms = measureMp3(data);
  return ms ? { type: MP3, ms, data } : null;
}
