/** Builds small sound files, and measures rendered samples. */
import { readFileSync } from "node:fs";
import { Stream } from "../../../runtime/formats/sound/render/stream.ts";

export const RATE = 48000;

export const fixture = (name) => new Uint8Array(readFileSync(new URL(`../../fixtures/sound/${name}`, import.meta.url)));
export const ascii = (text) => [...text].map((letter) => letter.charCodeAt(0));
const little = (value, count) => Array.from({ length: count }, (_, i) => (value >>> (8 * i)) & 255);
const big = (value, count) => little(value, count).reverse();

/** A WAV file. `before` goes between the format and the data. */
export function wav(
  body,
  { rate = 8000, bits = 8, channels = 1, encoding = 1, length = body.length, before = [] } = {},
) {
  const block = (channels * bits) / 8;
  return Uint8Array.from([
    ...[...ascii("RIFF"), ...little(36 + before.length + body.length, 4), ...ascii("WAVEfmt "), ...little(16, 4)],
    ...[...little(encoding, 2), ...little(channels, 2), ...little(rate, 4), ...little(rate * block, 4)],
    ...[...little(block, 2), ...little(bits, 2), ...before, ...ascii("data"), ...little(length, 4), ...body],
  ]);
}

/** A sine wave as 8-bit PCM at 8 kHz. */
export const sineWav = (hertz, ms) =>
  wav(Array.from({ length: ms * 8 }, (_, i) => 128 + Math.round(100 * Math.sin((2 * Math.PI * hertz * i) / 8000))));

export const END = [0, 0xff, 0x2f, 0];

/** A MIDI file. At the default tempo and division, 100 ticks are 500 ms. */
export function midi(tracks, { division = 100, length = null } = {}) {
  const header = [...ascii("MThd"), ...big(6, 4), 0, 1, ...big(tracks.length, 2), ...big(division, 2)];
  return Uint8Array.from([
    ...header,
    ...tracks.flatMap((track) => [...ascii("MTrk"), ...big(length ?? track.length, 4), ...track]),
  ]);
}

/** A track that holds one note for 500 ms. */
export const note = (key, { channel = 0, before = [] } = {}) => [
  ...before,
  0,
  0x90 | channel,
  key,
  127,
  100,
  0x80 | channel,
  key,
  0,
  ...END,
];

/** Up to ten seconds of a source, as the loudspeaker gets it. */
export const render = (source, ms, span = {}) =>
  new Stream(source, { ms, from: 0, loops: 1, ...span }, RATE).read(10 * RATE);

export const between = (samples, fromMs, toMs) => samples.subarray((fromMs * RATE) / 1000, (toMs * RATE) / 1000);
export const lengthMs = (samples) => (samples.length * 1000) / RATE;
export const loudness = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);

/** The pitch from 100 to 2000 Hz, by the shortest shift after which the wave matches itself. */
export function pitch(samples, rate = RATE) {
  const longest = Math.ceil(rate / 100);
  const mismatch = (shift) => {
    let sum = 0;
    for (let i = 0; i < samples.length - longest - 1; i++) sum += (samples[i] - samples[i + shift]) ** 2;
    return sum / (samples.length - longest - 1);
  };
  const close = 0.15 * loudness(samples) ** 2;
  for (let shift = Math.floor(rate / 2000); shift < longest; shift++) {
    const at = mismatch(shift);
    if (at >= close) continue;
    const [before, after] = [mismatch(shift - 1), mismatch(shift + 1)];
    if (at <= before && at <= after) return rate / (shift + (before - after) / (2 * (before - 2 * at + after)));
  }
  return NaN;
}

/** How far a pitch is from the one expected, in hundredths of a semitone. */
export const centsOff = (samples, hertz, rate = RATE) => Math.abs(1200 * Math.log2(pitch(samples, rate) / hertz));
