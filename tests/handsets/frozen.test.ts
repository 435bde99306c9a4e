import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HeadlessPhone } from "../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../../runtime/hosts/headless/load.ts";
import { playReplay } from "../../runtime/hosts/headless/replayer.ts";
import { readReplay } from "../../runtime/replay/format.ts";
import { FROZEN } from "../support/frozen.ts";

const bytesOf = (id) => readFileSync(new URL(`../fixtures/handsets/tour-${id}.replay.json`, import.meta.url));

test.for(["nokia-3410", "nokia-6280"])("a replay of revision 2 on %s repeats", async (id) => {
  const { suite } = await loadGame(`${FROZEN}replays/tour.jar`);
  const replay = readReplay(bytesOf(id), id);
  expect([replay.setup.revision, replay.setup.handset.id]).toEqual([2, id]);
  const phone = new HeadlessPhone(suite, replay.setup, await factoryFor(suite));
  expect([playReplay(phone, replay), phone.frames]).toEqual([null, replay.frames.length]);
  expect(new Set(replay.frames).size).toBeGreaterThan(20);
});

test("a replay of a later revision asks for a newer Candybar", () => {
  const later = String(bytesOf("nokia-3410")).replace('"revision":2', '"revision":99');
  expect(() => readReplay(Buffer.from(later), "a.json")).toThrow("needs a newer Candybar");
});
