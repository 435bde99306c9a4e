/** Sounds tones like a phone's buzzer: a square wave with its harsh upper harmonics left out. */
import type { Tone } from "../tone-sequence.ts";
import { hertz, type Source, sampledSource } from "./source.ts";

const RATE = 44100;
const LEVEL = 0.25;
const HIGHEST_HARMONIC = 5;
/** Each note fades in and out over this long, which stops clicks and parts two equal notes. */
const FADE_MS = 2;

export function toneSource(tones: readonly Tone[]): Source {
  let index = 0;
  let start = 0;
  return sampledSource(RATE, Infinity, (frame) => {
    const ms = (frame * 1000) / RATE;
    if (ms < start) index = start = 0;
    while (index < tones.length && ms >= start + tones[index][1]) start += tones[index++][1];
    if (index === tones.length) return 0;
    const [note, length, volume] = tones[index];
    const pitch = hertz(note);
    const angle = (2 * Math.PI * pitch * (ms - start)) / 1000;
    let wave = 0;
    for (let n = 1; n <= HIGHEST_HARMONIC && n * pitch < RATE / 2; n += 2) wave += Math.sin(n * angle) / n;
    const fade = Math.min(1, (ms - start) / FADE_MS, (start + length - ms) / FADE_MS);
    return (wave * fade * LEVEL * volume) / 100;
  });
}
