/** One game in Java and in TypeScript runs on the same API classes, and so draws the same frames. */
import { openGame, startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";
import { Twin } from "./twin.ts";

function play(phone) {
  const frames = [phone.frameHash];
  phone._onFrame = () => frames.push(phone.frameHash);
  phone.keys("hold:right wait:400 release:right down tap:20,30 soft1 wait:200 down fire wait:300");
  return { frames, text: phone.text(), errors: phone.errors, records: phone.stores[0].records };
}

test.each([1, 2])("with seed %i every frame is the same", async (seed) => {
  const java = play(await openGame(workspace({ "twin.jar": suiteOf(["Twin"]) }).path("twin.jar"), { seed }));
  expect(java.text).toContain("Record 1 100");
  expect(new Set(java.frames).size).toBeGreaterThan(20);
  expect(java).toEqual(play(startMidlet(Twin, { seed })));
});
