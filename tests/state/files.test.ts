/** The state as a stored format: what it refuses, and that no damage gets past it as anything but a refusal. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FormatError } from "../../runtime/formats/format-error.ts";
import { isState, readSections, writeSections } from "../../runtime/formats/state-file.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { readStateHeader, States } from "../../runtime/hosts/headless/states.ts";
import { pack, unpack } from "../../runtime/state/packing.ts";
import { takeSnapshot } from "../../runtime/state/snapshot.ts";
import { SILENT_HOST } from "../../runtime/state/states.ts";
import { packWords, unpackWords } from "../../runtime/state/word-packing.ts";
import { FROZEN } from "../support/frozen.ts";
import { suiteOf } from "../support/suites.ts";
import { Run, TOUR } from "./support.ts";

const run = new Run(TOUR).play("wait:400 soft1 wait:200 soft1 wait:200 soft1 wait:200 2");
const STATE = run.save();
const load = (file) => run.states.load(file, "a.state", SILENT_HOST);
const text = (bytes) => new TextDecoder().decode(bytes);

/** The state with its objects changed, and a checksum that fits. */
function edited(change) {
  const sections = readSections(STATE, "");
  const graph = JSON.parse(text(unpack(sections[1])));
  change(graph);
  return writeSections(sections.with(1, pack(new TextEncoder().encode(JSON.stringify(graph)), true)));
}

test("a state says what it is of", () => {
  expect([isState(STATE), isState(TOUR)]).toEqual([true, false]);
  expect(readStateHeader(STATE, "")).toMatchObject({
    game: { name: "Tour" },
    ms: run.phone.now,
    setup: { width: 176 },
  });
});

test("it names things as Java does, and holds no name of the compiler's", () => {
  const objects = text(unpack(readSections(STATE, "")[1]));
  expect(objects).toContain('"suites/Tour.screens;[Ljavax/microedition/lcdui/Displayable;"');
  expect(objects).not.toMatch(/"(f\$\d+|[IJFDA][ts]\d+h?|[_$][a-z]\w*)"/);
});

test.for([
  ["an empty file", () => new Uint8Array(), /a.state is empty/],
  ["another kind of file", () => TOUR, /a.state is not a Candybar state/],
  ["a file that is cut short", () => STATE.subarray(0, STATE.length - 9), /cut short/],
  ["a flipped bit", () => STATE.with(STATE.length - 99, STATE.at(-99) ^ 4), /checksum is wrong/],
  ["a later version", () => STATE.with(16, 2), /version 2, and needs a newer Candybar/],
  [
    "a class that the phone lacks",
    () => edited(({ shapes }) => shapes.push({ kind: "instance", name: "x/Y" })),
    /has a x.Y/,
  ],
  [
    "a later version of a record",
    () =>
      edited(({ shapes }) =>
        Object.assign(
          shapes.find(({ name }) => name === "#Fiber"),
          { versions: { Fiber: 99 } },
        ),
      ),
    /Fiber is from a newer Candybar/,
  ],
  [
    "a call of anything but a step",
    () =>
      edited((graph) =>
        Object.assign(graph, JSON.parse(JSON.stringify(graph).replace('"EventQueue.serve"', '"constructor"'))),
      ),
    /waits for constructor/,
  ],
])("%s is refused with the cause", ([, make, cause]) => {
  expect(() => load(make())).toThrow(FormatError);
  expect(() => load(make())).toThrow(cause);
});

test("a state is refused by another game, and by another build of its own", () => {
  const loadInto = (file) => () => new States(openSuite(file), file).load(STATE, "a.state", SILENT_HOST);
  expect(loadInto(suiteOf(["Counter"]))).toThrow(/a state of Tour, not Counter/);
  expect(loadInto(Uint8Array.of(...TOUR, 0))).toThrow(/another build of Tour/);
});

test("any damaged byte is refused", () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat(STATE.length - 1)), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      expect(() => load(STATE.with(at, STATE[at] ^ bits))).toThrow(FormatError);
    }),
  );
});

test("objects that were changed behind the checksum load, or are refused", () => {
  const value = fc.oneof(fc.integer(), fc.string(), fc.constantFrom(null, [], {}, ["x"], [-1]), fc.tuple(fc.nat(400)));
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat()), value), { minLength: 1, maxLength: 4 }),
      (changes) => {
        const file = edited(({ entries }) => {
          for (const [entry, field, to] of changes) {
            const values = entries[entry % entries.length];
            values[field % values.length] = to;
          }
        });
        try {
          outcomes.add(load(file).phone.status);
        } catch (error) {
          outcomes.add(error.constructor);
        }
      },
    ),
    { numRuns: 40 },
  );
  expect([...outcomes].filter((outcome) => outcome !== "running" && outcome !== FormatError)).toEqual([]);
});

test("a quick state is the same state", () => {
  const quick = run.states.write(takeSnapshot(run.phone, run.picture), run.stores, { quick: true });
  const goOn = (file) => new Run(TOUR).load(file).play("3 down wait:300").trace;
  expect(goOn(quick)).toEqual(goOn(STATE));
});

test("any words pack and unpack, and repeats take little room", () => {
  const stretch = fc.tuple(fc.array(fc.integer(), { maxLength: 9 }), fc.nat(40));
  fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const words = Int32Array.from(stretches.flatMap(([pattern, times]) => Array(times).fill(pattern).flat()));
      expect(unpackWords(packWords(words), words.length)).toEqual(words);
    }),
  );
  const noise = Int32Array.from({ length: 200_000 }, (_, i) => Math.imul(i, 0x9e3779b1));
  expect(unpackWords(packWords(noise), noise.length).every((word, i) => word === noise[i])).toBe(true);
  expect(packWords(new Int32Array(200_000)).length).toBeLessThan(20);
});

test.for(["canvas", "alert", "form", "quick"])("the frozen state of version 1 in the %s goes on as it did", (name) => {
  const { keys, trace } = JSON.parse(readFileSync(`${FROZEN}states/tour-1-${name}.json`, "utf8"));
  const state = new Uint8Array(readFileSync(`${FROZEN}states/tour-1-${name}.state`));
  expect(new Run(TOUR).load(state).play(keys).trace).toEqual(trace);
});
