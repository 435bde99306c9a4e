import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readClip } from "../../../runtime/formats/sound/clip.ts";
import { readMidi } from "../../../runtime/formats/sound/midi.ts";
import { midiSource } from "../../../runtime/formats/sound/render/midi-source.ts";
import { Stream } from "../../../runtime/formats/sound/render/stream.ts";
import { toneSource } from "../../../runtime/formats/sound/render/tone-source.ts";
import { wavSource } from "../../../runtime/formats/sound/render/wav-source.ts";
import { readWav } from "../../../runtime/formats/sound/wav.ts";
import { ascii, END, fixture, midi, note, sineWav, wav } from "./support.ts";

const measure = (bytes) => {
  const clip = readClip(bytes);
  return clip && [clip.type, Math.round(clip.ms)];
};
const quiet = Array(800).fill(128);

describe("WAV", () => {
  test.each([
    ["a clean file", {}],
    ["a data length beyond the end", { length: 99999 }],
    ["a data length of 2^32 - 1", { length: 0xffffffff }],
    ["a data length of zero", { length: 0 }],
    ["an odd comment that holds the word data", { before: [...ascii("LIST"), 9, 0, 0, 0, ...ascii("metadata!"), 0] }],
    ["a chunk whose length is wrong", { before: [...ascii("fact"), 200, 9, 0, 0, 1, 2, 3, 4] }],
  ])("800 samples at 8 kHz last 100 ms in %s", (_, options) => {
    expect(measure(wav(quiet, options))).toEqual(["audio/x-wav", 100]);
  });

  test("a chunk after the data is not played", () => {
    expect(measure(wav([...quiet, ...ascii("LIST"), ...quiet], { length: 800 }))).toEqual(["audio/x-wav", 100]);
  });

  test.each([{ encoding: 49 }, { rate: 0 }, { rate: 4e9 }, { channels: 0 }, { bits: 0 }])(
    "%o is no clip",
    (options) => {
      expect(readClip(wav(quiet, options))).toBeNull();
    },
  );
});

describe("MIDI", () => {
  test("a song lasts as long as its longest track", () => {
    expect(measure(midi([note(60), [0x82, 0x2c, 0xff, 0x2f, 0]]))).toEqual(["audio/midi", 1500]);
  });

  test("a tempo in one track times all of them from that tick", () => {
    const doubleSpeed = [50, 0xff, 0x51, 3, 0x03, 0xd0, 0x90, ...END];
    expect(measure(midi([note(60), doubleSpeed]))).toEqual(["audio/midi", 250 + 125]);
  });

  test("SMPTE time counts frames and ignores the tempo", () => {
    const track = note(60, { before: [0, 0xff, 0x51, 3, 1, 0, 0] });
    expect(measure(midi([track], { division: 0xe728 }))).toEqual(["audio/midi", 100]);
  });

  test("running status carries across a system message, and a program change has one data byte", () => {
    const track = [0, 0xc1, 5, 0, 0x91, 60, 90, 0, 0xf0, 2, 1, 0xf7, 100, 60, 0, ...END];
    expect(readMidi(midi([track])).events.filter(([, status]) => status < 0xf0)).toEqual([
      [0, 0xc1, 5, 0],
      [0, 0x91, 60, 90],
      [500, 0x91, 60, 0],
    ]);
  });

  test.each([0, 3, 0xffffffff])("a track length of %d is ignored", (length) => {
    expect(readMidi(midi([note(60), note(64)], { length }))).toEqual(readMidi(midi([note(60), note(64)])));
  });

  test("tracks need no end mark", () => {
    const song = readMidi(midi([note(60).slice(0, -4), note(64).slice(0, -4)]));
    expect(song.events.map(([ms, , key]) => `${key}@${ms}`)).toEqual(["60@0", "64@0", "60@500", "64@500"]);
  });

  test("a RIFF wrapper is looked through", () => {
    expect(measure(Uint8Array.from([...ascii("RIFF....RMIDdata...."), ...midi([note(60)])]))).toEqual([
      "audio/midi",
      500,
    ]);
  });
});

// The frame counts are those that LAME decodes.
test.each([
  ["mpeg1.mp3", (21 * 1152) / 44.1],
  ["mpeg2-vbr.mp3", (22 * 576) / 22.05],
  ["mpeg25.mp3", (9 * 576) / 8],
])("%s is measured by its frames", (name, ms) => {
  expect(measure(fixture(name))).toEqual(["audio/mpeg", Math.round(ms)]);
});

test("a tone sequence is recognised as a file", () => {
  expect(measure(Uint8Array.of(0xfe, 1, 60, 16))).toEqual(["audio/x-tone-seq", 500]);
});

test("nothing and random bytes are no clip", () => {
  expect(readClip(new Uint8Array())).toBeNull();
  const noise = fc.uint8Array({ minLength: 20000, maxLength: 20000 });
  fc.assert(
    fc.property(noise, (bytes) => readClip(Uint8Array.from([...ascii("fLaC"), ...bytes])) === null),
    { numRuns: 20 },
  );
});

const BUSY_TRACK = [0, 0xff, 0x51, 3, 7, 0xa1, 0x20, 0, 0xc0, 30, 0, 0xb0, 7, 99, 0, 0xe0, 1, 99, 0, 0xf0, 1, 0xf7];

test.each([
  ["MIDI", midi([note(60, { before: BUSY_TRACK }), note(36, { channel: 9 })])],
  ["PCM", sineWav(440, 10)],
  ["floating-point", wav(quiet.slice(0, 64), { encoding: 3, bits: 32 })],
  ["ADPCM", fixture("ima-adpcm.wav")],
  ["MP3", fixture("mpeg25.mp3")],
  ["tone", Uint8Array.from([-2, 1, -3, 40, -5, 0, -9, 3, 60, 2, -6, 0, -7, 0, -8, 50, -7, 0])],
])("a mutated %s file is refused, or has a length and renders within range", (_, sample) => {
  const byte = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(Math.min(90, sample.length - 1)), byte), { minLength: 1, maxLength: 6 });
  const property = fc.property(edits, fc.option(fc.nat(sample.length), { freq: 2 }), (changes, cut) => {
    const bytes = sample.slice(0, cut ?? sample.length);
    for (const [at, value] of changes) bytes[at] = value;
    const clip = readClip(bytes);
    if (!clip) return true;
    expect(clip.ms >= 0 && clip.ms < Infinity).toBe(true);
    if (clip.type === "audio/mpeg") return true;
    const source = clip.tones
      ? toneSource(clip.tones)
      : readWav(bytes)
        ? wavSource(readWav(bytes))
        : midiSource(readMidi(bytes));
    return new Stream(source, { ms: clip.ms, from: 0, loops: -1 }, 8000).read(800).every((x) => Math.abs(x) <= 1);
  });
  fc.assert(property, { numRuns: 600 });
});
