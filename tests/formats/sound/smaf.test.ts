import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { smafSource } from "../../../runtime/formats/sound/render/smaf-source.ts";
import { decodeWave } from "../../../runtime/formats/sound/render/smaf-wave.ts";
import { Stream } from "../../../runtime/formats/sound/render/stream.ts";
import { readSmaf } from "../../../runtime/formats/sound/smaf/smaf.ts";
import { audio, chunk, handyphone, long, mobile, ORGAN_SCORE, smaf } from "./smaf-files.ts";
import { ascii, between, centsOff, fixture, lengthMs, loudness, render } from "./support.ts";

/** Each note as `key@start-end`. */
function notes(bytes) {
  const { events } = readSmaf(bytes);
  return events.flatMap(([ms, status, key], index) => {
    const end = events.slice(index).find((event) => event[1] === status - 16 && event[2] === key);
    return status >> 4 === 9 ? [`${key}@${ms}-${end[0]}`] : [];
  });
}
const play = (bytes, span) => render(smafSource(readSmaf(bytes)), readSmaf(bytes).ms, span);
const SINE = Array.from({ length: 800 }, (_, i) => Math.round(100 * Math.sin((2 * Math.PI * 500 * i) / 8000)) & 255);
const PCM_8 = [0x01, 0x10];
const MOBILE_END = [0, 0xff, 0x2f, 0];

describe("the Handyphone Standard", () => {
  test("A of the third octave is heard at 440 Hz for its gate time", () => {
    expect(notes(ORGAN_SCORE)).toEqual(["69@0-500"]);
    expect(centsOff(between(play(ORGAN_SCORE), 300, 400), 440)).toBeLessThan(3);
  });

  test("a number of two bytes counts on from 128, in the track's own unit", () => {
    expect(notes(smaf(handyphone([0x80, 0, 0x2c, 0x81, 2], { unit: 0x11 })))).toEqual([`72@2560-${2560 + 258 * 20}`]);
  });

  test("an octave shift is a sign and a size, and holds for one channel", () => {
    const shifted = [0, 0, 0x32, 0x82, 0, 0x29, 1, 0, 0x69, 1, 1, 0, 0x32, 1, 0, 0x29, 1];
    expect(notes(smaf(handyphone(shifted)))).toEqual(["45@0-4", "69@0-4", "81@4-8"]);
  });

  test("a channel's next note cuts off its last", () => {
    expect(notes(smaf(handyphone([0, 0x21, 100, 10, 0x23, 10])))).toEqual(["61@0-40", "63@40-80"]);
  });

  test("a drum bank's program is the drum, whatever the note", () => {
    expect(notes(smaf(handyphone([0, 0, 0x31, 0x80, 0, 0, 0x30, 38, 0, 0x15, 5])))).toEqual(["38@0-20"]);
  });

  test("tracks play at once, and the tenth channel is no drum", () => {
    const third = handyphone([0, 0, 0x70, 16, 0, 0x69, 125], { number: "\x03" });
    const file = smaf(handyphone([]), handyphone([], { number: "\x02" }), third);
    expect(centsOff(between(play(file), 300, 400), 440)).toBeLessThan(3);
  });

  test("short controls and exclusive messages are stepped over, and a last pause counts", () => {
    const events = [0, 0, 0x0e, 0, 0, 0x18, 0, 0, 0x25, 0, 0xff, 0xf0, 2, 0x43, 0xf7, 0, 0x29, 5, 50, 0xff, 0];
    expect(notes(smaf(handyphone(events)))).toEqual(["69@0-20"]);
    expect(readSmaf(smaf(handyphone(events))).ms).toBe(200);
  });

  test("playing runs from the start point to the stop point, with the controls set before it", () => {
    const before = chunk("MspI", ascii("st:"), long(7), ascii(",sp:"), long(10), ascii(","));
    const file = smaf(handyphone([100, 0, 0x32, 1, 100, 0x21, 5, 1, 0x29, 5, 100, 0x23, 5], { before }));
    expect([notes(file), readSmaf(file).ms]).toEqual([["81@4-24"], 24]);
  });

  test("a phrase takes its unit of time and its voices from its header", () => {
    const voices = chunk("VOIC", chunk("DEVO", 0), chunk("DEVO", 16));
    const file = smaf(chunk("MMMG", 1, 20, voices, chunk("SEQU", 0, 0, 0x30, 1, 1, 0x29, 10)));
    expect(notes(file)).toEqual(["69@20-220"]);
    expect(readSmaf(file).events).toContainEqual([0, 0xc0, 16, 0]);
  });
});

describe("the Mobile Standard", () => {
  const CHORD = [0, 0xf0, 2, 0x43, 0xf7, 0, 0x90, 60, 90, 0x81, 0, 10, 0x80, 64, 5, ...MOBILE_END];

  test("notes overlap, and one without a velocity takes the last", () => {
    expect(notes(smaf(mobile(CHORD)))).toEqual(["60@0-512", "64@40-60"]);
    expect(readSmaf(smaf(mobile(CHORD))).events).toContainEqual([40, 0x90, 64, 90]);
  });

  test("it is played in place of the same piece for an older chip", () => {
    expect(notes(smaf(handyphone([0, 0x29, 5]), mobile(CHORD)))).toEqual(["60@0-512", "64@40-60"]);
  });

  test("a packed sequence is unpacked", () => {
    // The tree gives 0 the code 0, 0x80 the code 10 and 60 the code 11.
    const bits = ["1", "000000000", "1", "010000000", "000111100", "0", "10", "11", "11", "0000"].join("");
    const packed = bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2));
    expect(notes(smaf(mobile([...long(4), ...packed], { format: 1 })))).toEqual(["60@0-240"]);
  });

  test("the lowest key of a drum channel starts the first wave, beside the notes", () => {
    const after = chunk("Mtsp", chunk("Mwa\x01", 0x01, 0x1f, 0x40, SINE));
    const events = [0, 0xb2, 0, 0x7d, 0, 0xb2, 7, 127, 25, 0x92, 0, 127, 25, ...MOBILE_END];
    const samples = play(smaf(mobile(events, { after })));
    expect(loudness(between(samples, 0, 99))).toBe(0);
    expect(centsOff(between(samples, 110, 190), 500)).toBeLessThan(2);
  });
});

describe("an audio track", () => {
  test("ADPCM gives the very samples that FFmpeg does", () => {
    const { wave } = readSmaf(fixture("adpcm.mmf")).cues[0];
    expect(decodeWave(wave)).toEqual(new Int16Array(fixture("adpcm.s16").buffer));
  });

  test("a wave starts at its time, and its gate time cuts it off", () => {
    const samples = play(smaf(audio([25, 1, 10, 25, 0xff, 0], SINE, PCM_8)));
    expect(lengthMs(samples)).toBeCloseTo(200, 0);
    expect([loudness(between(samples, 0, 99)), loudness(between(samples, 141, 200))]).toEqual([0, 0]);
    expect(centsOff(between(samples, 101, 139), 500)).toBeLessThan(2);
  });

  test("half the volume is a quarter of the loudness", () => {
    const at = (volume) => loudness(play(smaf(audio([0, 0, 0x37, volume, 0, 1, 25], SINE, PCM_8))));
    expect(at(63) / at(126)).toBeCloseTo(0.25, 2);
  });

  test("playing may start in the middle of a wave, and loop", () => {
    const samples = play(smaf(audio([0, 1, 25], SINE, PCM_8)), { from: 50, loops: 2 });
    expect(lengthMs(samples)).toBeCloseTo(150, 0);
    expect(centsOff(samples, 500)).toBeLessThan(2);
  });
});

test("a file with no track that we know is refused", () => {
  expect([smaf(), smaf(mobile([], { format: 3 })), new Uint8Array()].map(readSmaf)).toEqual([null, null, null]);
});

test.each([
  ["Handyphone", smaf(handyphone([0, 0, 0x32, 1, 0, 0, 0x18, 0x80, 1, 0x29, 9]), audio([0, 1, 9], SINE.slice(0, 20)))],
  [
    "Mobile",
    smaf(mobile([0, 0x99, 0, 99, 9, 0, 0x90, 60, 9, 9], { after: chunk("Mtsp", chunk("Mwa\x01", 32, 9, 9, 7)) })),
  ],
  ["packed", smaf(mobile([...long(99), 0x80, 0x28, 0x03, 0xc5, 0xe5, 0xe5], { format: 1 }))],
  ["phrase", smaf(chunk("MMMG", 1, 20, chunk("VOIC", chunk("DEVO", 9)), chunk("SEQU", 0, 0, 0x30, 0, 0, 0x29, 9)))],
])("a mutated %s file is refused, or has a length and renders within range", (_, sample) => {
  const byte = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(sample.length - 1), byte), { minLength: 1, maxLength: 6 });
  const property = fc.property(edits, fc.option(fc.nat(sample.length), { freq: 2 }), (changes, cut) => {
    const bytes = sample.slice(0, cut ?? sample.length);
    for (const [at, value] of changes) bytes[at] = value;
    const score = readSmaf(bytes);
    if (!score) return true;
    const samples = new Stream(smafSource(score), { ms: score.ms, from: 0, loops: -1 }, 8000).read(400);
    return score.ms >= 0 && score.ms < Infinity && samples.every((x) => Math.abs(x) <= 1);
  });
  fc.assert(property, { numRuns: 600 });
});
