import fc from "fast-check";
import { describe, expect } from "vitest";
import {
  DataSource,
  Melody,
  MelodyComposer,
  SiemensManager,
  SiemensMediaException,
  SiemensSound,
} from "../../../runtime/apis/siemens/index.ts";
import { ByteArrayInputStream } from "../../../runtime/parts/io.ts";
import { midi, note } from "../../formats/sound/support.ts";
import { heard, testOn } from "../makers.ts";

const test = testOn("siemens-c65");

describe("a melody", () => {
  const M = MelodyComposer;
  const [C, D, E] = [M.TONE_C1, M.TONE_D1, M.TONE_E1].map((tone) => [tone, M.TONELENGTH_1_4]);
  function notes(seen, ...pairs) {
    new M(pairs.flat(), 120).getMelody().play();
    return seen.sounds.at(-1).clip.tones.map(([pitch]) => pitch);
  }

  test("A1 is at 440 Hz, a beat is a quarter note, and a dot adds half", ({ seen }) => {
    const composer = new M();
    composer.appendNote(M.TONE_A1, M.TONELENGTH_1_4);
    composer.appendNote(M.TONE_PAUSE, M.TONELENGTH_DOTTED_1_8);
    composer.getMelody().play();
    Melody.stop();
    expect(seen.sounds[0].clip.tones).toEqual([
      [69, 1000, 100],
      [0, 750, 0],
    ]);
    expect(heard(seen)).toEqual(["play 1750ms x1 @100", "stop"]);
  });

  test("a repeat goes back to the beginning or the mark, and then ends or goes on", ({ seen }) => {
    expect(notes(seen, C, [M.TONE_REPEAT, 2], D)).toEqual([60, 60, 60]);
    expect(notes(seen, C, [M.TONE_REPON, 1], D, [M.TONE_STOP, 0], E)).toEqual([60, 60, 62]);
    expect(notes(seen, C, [M.TONE_MARK, 0], D, [M.TONE_REPON_MARK, 2], E)).toEqual([60, 62, 62, 62, 64]);
    expect(notes(seen, C, [M.TONE_MARK, 0], D, [M.TONE_REPEAT_MARK, 1], E)).toEqual([60, 62, 62]);
    expect(notes(seen, C, [M.TONE_MARK, 0], D, [M.TONE_REPEV_MARK, 0]).slice(0, 4)).toEqual([60, 62, 62, 62]);
    expect([notes(seen, C, D, [M.TONE_REPEV, 0]), seen.sounds.at(-1).loops]).toEqual([[60, 62], -1]);
  });

  test("any numbers give a melody of a finite length", ({ seen }) => {
    const numbers = fc.array(fc.oneof(fc.integer({ min: -1, max: 14 }), fc.integer({ min: 57, max: 68 })), {
      maxLength: 40,
    });
    const property = fc.property(numbers, fc.integer(), (pairs, tempo) => {
      new M(pairs, tempo).getMelody().play();
      return seen.sounds.splice(0).at(-1).clip.ms < Infinity;
    });
    fc.assert(property, { numRuns: 300 });
  });
});

test("a tone is given by its pitch", ({ seen }) => {
  SiemensSound.playTone(880, 50);
  SiemensSound.playTone(0, 50);
  expect(seen.sounds).toEqual([{ type: "tone", note: 81, ms: 50, volume: 100 }]);
});

test("a player reads a DataSource, between connecting and disconnecting it", () => {
  const calls = [];
  const source = new (class extends DataSource {
    getContentType = () => "audio/midi";
    getStreams = () => [new ByteArrayInputStream(new Int8Array(midi([note(60)])))];
  })("test:");
  for (const name of ["connect", "start", "stop", "disconnect"]) source[name] = () => calls.push(name);
  expect(SiemensManager.createPlayer(source).getDuration()).toBe(500_000);
  expect(calls).toEqual(["connect", "start", "stop", "disconnect"]);
});

test("a player has Siemens' controls, time base and exception", () => {
  const player = SiemensManager.createPlayer(SiemensManager.TONE_DEVICE_LOCATOR);
  player.realize();
  expect(player.getControl("com.siemens.mp.media.control.ToneControl")).toBe(player.getControls()[1]);
  expect(player.getTimeBase()).toBe(SiemensManager.getSystemTimeBase());
  expect(() => player.setTimeBase({ getTime: () => 0 })).toThrow(SiemensMediaException);
  expect(() => SiemensManager.createPlayer("capture://audio")).toThrow(SiemensMediaException);
});
