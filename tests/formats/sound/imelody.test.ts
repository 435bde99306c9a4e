import fc from "fast-check";
import { expect, test } from "vitest";
import { readIMelody } from "../../../runtime/formats/sound/imelody.ts";

const file = (melody, fields = "STYLE:S1\r\nVOLUME:V15\r\n") =>
  Buffer.from(`BEGIN:IMELODY\r\nVERSION:1.2\r\nFORMAT:CLASS1.0\r\n${fields}MELODY:${melody}\r\nEND:IMELODY\r\n`);
const tune = (...args) => readIMelody(file(...args)).map((tone) => tone.map(Math.round).join(" "));

test("A is 55 Hz in octave 0 and 880 Hz in the usual one, and an octave holds until the next", () => {
  expect(tune("a2*0a2#c2&e2")).toEqual(["81 500 100", "33 500 100", "25 500 100", "27 500 100"]);
});

test("lengths halve from a whole note, and may be dotted, double-dotted or two thirds", () => {
  expect(tune("r0r5r2.r2:r2;", "BEAT:60\r\n")).toEqual(["0 4000 0", "0 125 0", "0 1500 0", "0 1750 0", "0 667 0"]);
});

test("the usual style leaves a twenty-first of a note silent, at volume 7, and staccato a half", () => {
  expect(tune("a2", "")).toEqual(["81 476 47", "0 24 0"]);
  expect(tune("a2", "STYLE:S2\r\n")).toEqual(["81 250 47", "0 250 0"]);
});

test("a repeat plays its count in all, and may change the volume after each pass", () => {
  expect(tune("V3(c3@3V+)V-d3")).toEqual(["72 250 20", "72 250 27", "72 250 33", "74 250 33"]);
});

test("lights and vibration are no notes, and a line may be folded anywhere", () => {
  expect(tune("ledoffvibeonc\r\n 3backon")).toEqual(["72 250 100"]);
});

test("an endless repeat is bounded, with or without notes", () => {
  expect(tune("(c5@0)").length).toBe(4096);
  expect(tune("(ledon@0)")).toEqual([]);
});

test("other text is no melody", () => {
  expect(readIMelody(Buffer.from("MELODY:c3"))).toBeNull();
});

test("any melody gives tones of a finite length and a volume within range", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abcr#&*0159.:;V+-()@ \n"), maxLength: 60, size: "max" });
  const property = fc.property(text, fc.nat(), (melody, beat) =>
    readIMelody(file(melody, `BEAT:${beat}\n`)).every(
      ([note, ms, volume]) => note >= 0 && ms > 0 && ms < Infinity && volume >= 0 && volume <= 100,
    ),
  );
  fc.assert(property, { numRuns: 500 });
});
