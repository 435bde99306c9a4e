import { expect, test } from "vitest";
import { readToneSequence } from "../../../runtime/formats/sound/tone-sequence.ts";

const [SILENCE, VERSION, TEMPO, RESOLUTION, START, END, PLAY, VOLUME, REPEAT] = [-1, -2, -3, -4, -5, -6, -7, -8, -9];
const read = (...body) => readToneSequence(Int8Array.from([VERSION, 1, ...body]));
const notes = (...body) => read(...body).map(([note]) => note);

test("16 units are a quarter note at 120 beats a minute by default", () => {
  expect(read(60, 16)).toEqual([[60, 500, 100]]);
});

test("tempo and resolution scale every length", () => {
  expect(read(TEMPO, 15, RESOLUTION, 96, 60, 8)[0][1]).toBeCloseTo(333.33, 1);
});

test("a rest has no volume, and a volume lasts until the next", () => {
  expect(read(VOLUME, 40, 60, 8, SILENCE, 8, 62, 8).map(([, , volume]) => volume)).toEqual([40, 0, 40]);
});

test("blocks play where they are called, also from other blocks", () => {
  expect(notes(START, 0, 60, 1, END, 0, START, 5, PLAY, 0, 62, 1, END, 5, PLAY, 5, 64, 1, PLAY, 0)).toEqual([
    60, 62, 64, 60,
  ]);
});

test("REPEAT gives the total number of the next note", () => {
  expect(notes(REPEAT, 3, 60, 1, 62, 1)).toEqual([60, 60, 60, 62]);
});

test.each([
  ["half a pair", [60]],
  ["a note of no length", [60, 0]],
  ["a slow tempo", [TEMPO, 4, 60, 1]],
  ["a loud volume", [VOLUME, 101]],
  ["an unknown command", [-10, 1]],
  ["an unknown block", [PLAY, 0]],
  ["an open block", [START, 0, 60, 1]],
  ["a block that ends as another", [START, 0, 60, 1, END, 1]],
  ["a block that plays itself", [START, 0, PLAY, 0, END, 0]],
  ["a repeat of nothing", [REPEAT, 2]],
])("%s is refused", (_, body) => {
  expect(read(...body)).toBeNull();
});

test("blocks that double a hundred times are refused", () => {
  const doubling = Array.from({ length: 100 }, (_, i) => [START, i + 1, PLAY, i, PLAY, i, END, i + 1]);
  expect(read(START, 0, 60, 1, END, 0, ...doubling.flat(), PLAY, 100)).toBeNull();
});
