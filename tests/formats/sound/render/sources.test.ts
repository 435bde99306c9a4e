import { describe, expect, test } from "vitest";
import { readMidi } from "../../../../runtime/formats/sound/midi.ts";
import { midiSource } from "../../../../runtime/formats/sound/render/midi-source.ts";
import { toneSource } from "../../../../runtime/formats/sound/render/tone-source.ts";
import { wavSource } from "../../../../runtime/formats/sound/render/wav-source.ts";
import { readWav } from "../../../../runtime/formats/sound/wav.ts";
import { between, centsOff, END, fixture, lengthMs, loudness, midi, note, render, sineWav, wav } from "../support.ts";

describe("tones", () => {
  const tune = () =>
    toneSource([
      [69, 100, 100],
      [0, 50, 0],
      [60, 100, 50],
    ]);

  test("each has its pitch, its length and its volume", () => {
    const samples = render(tune(), 250);
    expect(lengthMs(samples)).toBeCloseTo(250, 1);
    expect(centsOff(between(samples, 5, 95), 440)).toBeLessThan(2);
    expect(loudness(between(samples, 101, 149))).toBe(0);
    expect(centsOff(between(samples, 155, 245), 261.63)).toBeLessThan(2);
    expect(loudness(between(samples, 155, 245)) / loudness(between(samples, 5, 95))).toBeCloseTo(0.5, 1);
  });

  test("only the first pass of a loop starts part of the way in", () => {
    const samples = render(tune(), 250, { from: 150, loops: 3 });
    expect(lengthMs(samples)).toBeCloseTo(600, 1);
    expect(centsOff(between(samples, 5, 95), 261.63)).toBeLessThan(2);
    expect(centsOff(between(samples, 355, 445), 440)).toBeLessThan(2);
  });
});

describe("WAV", () => {
  const decode = (bytes) => {
    const header = readWav(bytes);
    const out = new Float32Array(header.frames);
    wavSource(header).fill(out);
    return [...out].map((sample) => sample * 32768);
  };

  test("an 8 kHz file keeps its pitch and its length at 48 kHz, and loops without a gap", () => {
    const samples = render(wavSource(readWav(sineWav(500, 100))), 100, { loops: 2 });
    expect(lengthMs(samples)).toBeCloseTo(200, 0);
    expect(centsOff(samples, 500)).toBeLessThan(2);
    const earlier = between(samples, 16, 24);
    expect(loudness(between(samples, 96, 104).map((sample, i) => sample - earlier[i]))).toBeCloseTo(0, 6);
  });

  test.each([
    [{ bits: 8 }, [128, 0, 192]],
    [{ bits: 16 }, [0, 0, 0, 0x80, 0, 0x40]],
    [{ bits: 24 }, [0, 0, 0, 0, 0, 0x80, 0, 0, 0x40]],
    [{ bits: 32, encoding: 3 }, [...new Uint8Array(Float32Array.of(0, -1, 0.5).buffer)]],
  ])("%o holds silence, the lowest value and a half", (options, body) => {
    expect(decode(wav(body, options))).toEqual([0, -32768, 16384]);
  });

  test.each(["ima-adpcm", "u-law", "a-law"])("stereo %s gives the mean of the samples that SoX decodes", (name) => {
    const pairs = new Int16Array(fixture(`${name}.s16`).buffer);
    const expected = Array.from({ length: pairs.length / 2 }, (_, i) => (pairs[2 * i] + pairs[2 * i + 1]) / 2);
    expect(decode(fixture(`${name}.wav`))).toEqual(expected);
  });
});

describe("MIDI", () => {
  const play = (tracks, span = {}) => {
    const song = readMidi(midi(tracks));
    return render(midiSource(song), song.ms, span);
  };
  const organ = [0, 0xc0, 16];
  const held = (before) => between(play([note(69, { before: [...organ, ...before] })]), 300, 350);

  // The last two families are percussion and noises, which have no clear pitch.
  test.each(Array.from({ length: 14 }, (_, family) => family * 8))("program %d plays A at 440 Hz", (program) => {
    expect(centsOff(between(play([note(69, { before: [0, 0xc0, program] })]), 300, 350), 440)).toBeLessThan(3);
  });

  test("the sixteen families all sound, and all differ", () => {
    const levels = Array.from({ length: 16 }, (_, family) =>
      loudness(play([note(60, { before: [0, 0xc0, family * 8] })])),
    );
    expect(Math.min(...levels)).toBeGreaterThan(0.01);
    expect(new Set(levels).size).toBe(16);
  });

  test("a note sounds from its start to its end, and then fades", () => {
    const samples = play([[...organ, 40, 0x90, 69, 127, 60, 69, 0, 100, 0xff, 0x2f, 0]]);
    expect(loudness(between(samples, 0, 199))).toBe(0);
    expect(loudness(between(samples, 208, 220))).toBeGreaterThan(0.05);
    expect(loudness(between(samples, 488, 500))).toBeGreaterThan(0.05);
    expect(loudness(between(samples, 650, 1000))).toBe(0);
  });

  test("the pedal holds a note until it is lifted", () => {
    const samples = play([
      [...organ, 0, 0xb0, 64, 127, 0, 0x90, 69, 127, 10, 69, 0, 90, 0xb0, 64, 0, 100, 0xff, 0x2f, 0],
    ]);
    expect(loudness(between(samples, 450, 500))).toBeGreaterThan(0.05);
    expect(loudness(between(samples, 650, 1000))).toBe(0);
  });

  test("a full bend is two semitones, or the range that the song sets", () => {
    expect(centsOff(held([0, 0xe0, 0, 0]), 392)).toBeLessThan(3);
    expect(centsOff(held([0, 0xb0, 101, 0, 0, 100, 0, 0, 6, 12, 0, 0xe0, 0, 0]), 220)).toBeLessThan(3);
  });

  test("half the channel volume is 12 dB quieter", () => {
    expect(loudness(held([0, 0xb0, 7, 50])) / loudness(held([]))).toBeCloseTo(0.25, 2);
  });

  test("every key of the drum kit sounds and dies away, and the kick is lower than the hi-hat", () => {
    const hit = (key) => play([note(key, { channel: 9 })]);
    const crossings = (key) => between(hit(key), 0, 50).filter((x, i, all) => x > 0 && all[i - 1] <= 0).length;
    for (let key = 35; key <= 81; key++) {
      const samples = hit(key);
      expect(loudness(between(samples, 0, 30))).toBeGreaterThan(0.02);
      expect(loudness(between(samples, 900, 1000))).toBeLessThan(0.002);
    }
    expect(crossings(36)).toBeLessThan(8);
    expect(crossings(42)).toBeGreaterThan(200);
  });

  test("seeking keeps the settings that it skips", () => {
    const samples = play([[...organ, 0, 0xe0, 0, 0, 100, 0x90, 69, 127, 100, 69, 0, ...END]], { from: 400 });
    expect(centsOff(between(samples, 200, 250), 392)).toBeLessThan(3);
  });

  test("a hundred notes at once stay in range, and end with the song though never let go", () => {
    const chord = Array.from({ length: 100 }, (_, key) => [0, 0x90, key + 10, 127]).flat();
    const samples = play([[...organ, ...chord, 20, 0xff, 0x2f, 0]]);
    expect(samples.every((sample) => Math.abs(sample) < 1)).toBe(true);
    expect(loudness(between(samples, 400, 600))).toBe(0);
  });
});
