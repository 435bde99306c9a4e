import fc from "fast-check";
import { expect, test } from "vitest";
import { openGame } from "../../../runtime/hosts/headless/testing.ts";
import { workspace } from "../../support/cli.ts";
import { suiteOf } from "../../support/suites.ts";

const word = fc.oneof(
  fc.constantFrom("5", "hold:5", "release:5"),
  fc.nat(1200).map((tenths) => `wait:${tenths / 10}`),
);
const script = fc.array(word, { maxLength: 8 }).map((words) => words.join(" "));
const outcome = ({ ms, frames, frameHash }) => ({ ms, frames, frameHash });

test.each([false, true])("a script that is cut by a state keeps its time (instant: %s)", async (instant) => {
  const path = workspace({ "a.jar": suiteOf(["Drifter"]) }).path("a.jar");
  await fc.assert(
    fc.asyncProperty(script, script, async (before, after) => {
      const whole = (await openGame(path, { instant })).keys(before);
      const cut = await openGame(path, { state: whole.saveState() });
      expect(outcome(cut)).toEqual(outcome(whole));
      expect(outcome(cut.keys(after).advance(99))).toEqual(outcome(whole.keys(after).advance(99)));
    }),
    { numRuns: 8 },
  );
});

test("a resumed phone shows its text and has its records before it draws again", async () => {
  const path = workspace({ "a.jar": suiteOf(["Tally"]) }).path("a.jar");
  const first = (await openGame(path)).keys("fire fire");
  const second = await openGame(path, { state: first.saveState() });
  expect([first.text(), first.stores[0].records.length]).toEqual([["2"], 2]);
  expect([second.text(), second.stores]).toEqual([first.text(), first.stores]);
});
