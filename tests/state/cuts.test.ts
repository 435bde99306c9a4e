/** A run that is cut by a save and a load must go on exactly as the unbroken one does. */
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { tuning } from "../../runtime/jvm/compile/tuning.ts";
import { zipOf } from "../formats/support.ts";
import { readClasses } from "../support/java.ts";
import { Run, TOUR, TOUR_KEYS, timeline } from "./support.ts";

const USUAL = { ...tuning };
afterEach(() => Object.assign(tuning, USUAL));

const wholeTour = new Run(TOUR).play(TOUR_KEYS);

test("the tour, cut at random moments", () => {
  const moments = fc.array(fc.noBias(fc.integer({ min: 1, max: timeline(TOUR_KEYS).end * 8 })), {
    minLength: 12,
    maxLength: 12,
  });
  fc.assert(
    fc.property(moments, (eighths) => {
      const cut = new Run(TOUR).play(
        TOUR_KEYS,
        eighths.map((at) => at / 8),
      );
      expect(cut.trace).toEqual(wholeTour.trace);
      expect(cut.picture.text()).toEqual(wholeTour.picture.text());
    }),
    { numRuns: 3, endOnFailure: true },
  );
});

test("a state opens under another compiler, and that one's under the first", () => {
  const swap = () => Object.assign(tuning, tuning.maxExpression ? { maxExpression: 0, maxNesting: 0 } : USUAL);
  const cuts = Array.from({ length: 8 }, (_, i) => 3.3 + i * 1111.1);
  expect(new Run(TOUR).play(TOUR_KEYS, cuts, swap).trace).toEqual(wholeTour.trace);
});

const CLASSES = readClasses();
const suiteFor = (main) => zipOf({ "META-INF/MANIFEST.MF": `MIDlet-1: Test, , ${main}\n`, ...CLASSES });

test.for(["suites.Twin", "midlets.Locks", "midlets.Services"])("%s, cut between its first steps and later", (main) => {
  const file = suiteFor(main);
  const keys = "wait:100 right hold:left wait:500 release:left wait:600";
  const cuts = [0.0001, 0.002, 0.05, 0.3, 1, 7, 21, 55, 130, 333, 610, 1010];
  const whole = new Run(file).play(keys);
  expect(whole.trace.length).toBeGreaterThan(3);
  expect(new Run(file).play(keys, cuts).trace).toEqual(whole.trace);
});

// At this pace a thread is pre-empted every few bytecodes, so cuts fall inside expressions, handlers and subroutines.
test.for(["Control", "Objects", "Threads", "Locks", "Utilities", "Streams", "Strings"])(
  "%s, pre-empted and cut all over",
  (main) => {
    const file = suiteFor("OneFixture");
    const pace = { frameMs: 33, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 200 };
    const start = () => new Run(file, { pace, properties: { Main: main } });
    const whole = start().play("wait:60000");
    const last = Number.parseFloat(whole.trace.at(-1));
    const cuts = Array.from({ length: 12 }, (_, i) => (last * (i + 0.5)) / 12);
    expect(whole.trace.length).toBeGreaterThan(5);
    expect(start().play("wait:60000", cuts).trace).toEqual(whole.trace);
  },
);
