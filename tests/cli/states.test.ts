import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

const FILES = { "drifter.jar": suiteOf(["Drifter"]), "tally.jar": suiteOf(["Tally"]) };

test("a run that is cut in two, with a key held, ends as the unbroken one does", () => {
  const here = workspace(FILES);
  const run = (...flags) => here.candybar("run", "drifter.jar", ...flags);
  run("--handset", "nokia-6100", "--keys", "5 hold:5 wait:333 release:5 5", "--report", "whole.json");
  run("--handset", "nokia-6100", "--keys", "5 hold:5", "--ms", "333", "--save-state", "a.state");
  const { stderr } = run("--state", "a.state", "--seed", "2", "--keys", "release:5 5", "--report", "cut.json");
  expect(stderr).toBe("--seed is ignored: a state brings its own.\n");
  expect(here.json("cut.json")).toEqual(here.json("whole.json"));
});

test("an old state does not destroy newer records", () => {
  const here = workspace(FILES);
  const run = (...flags) => here.candybar("run", "tally.jar", "--saves", "s.json", "--ms", "100", ...flags);
  run("--keys", "fire", "--save-state", "old.state");
  run("--keys", "fire fire");
  const newer = here.json("s.json");
  expect(run("--state", "old.state").stderr).toMatch(/has the records in s.json/);
  expect(here.json("s.json")).toEqual(newer);
});

test("a state that cannot be had or used is refused with its cause", () => {
  const here = workspace(FILES);
  here.candybar("run", "tally.jar", "--ms", "0", "--save-state", "a.state");
  here.write("cut.state", here.bytes("a.state").subarray(0, 200));
  for (const [line, cause] of [
    ["drifter.jar --state a.state", /a.state .*Tally/],
    ["tally.jar --state cut.state", /^cut.state is/],
    ["tally.jar --state a.state --record r.json", /--record cannot be used with --state/],
    ["tally.jar --save-state tally.jar", /wrong name/],
    ["gobang --save-state b.state", /only a .jar has states/],
  ]) {
    const { status, stderr } = here.candybar("run", ...line.split(" "));
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  }
  expect(existsSync(here.path("b.state"))).toBe(false);
});
