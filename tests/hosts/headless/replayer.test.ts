import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HeadlessPhone } from "../../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../../../runtime/hosts/headless/load.ts";
import { playReplay } from "../../../runtime/hosts/headless/replayer.ts";
import { DEFAULT_SETUP } from "../../../runtime/kernel/setup.ts";
import { readReplay, writeReplay } from "../../../runtime/replay/format.ts";
import { record } from "../../../runtime/replay/recorder.ts";
import { ROOT } from "../../support/cli.ts";

const { suite, bytes } = await loadGame(`${ROOT}tests/fixtures/frozen/meteors-1.cart`);
const factory = await factoryFor(suite);
const FROZEN = readFileSync(`${ROOT}tests/fixtures/frozen/meteors-1.replay.json`);
const frozen = () => readReplay(FROZEN, "frozen");

function repeat(replay) {
  const phone = new HeadlessPhone(suite, replay.setup, factory);
  return { phone, divergence: playReplay(phone, replay) };
}

test("a replay of version 1 still repeats, from the records that it began with", () => {
  const replay = frozen();
  const { phone, divergence } = repeat(replay);
  expect(replay.setup.stores).toHaveLength(1);
  expect([divergence, phone.frames]).toEqual([null, replay.frames.length]);
});

test("any run repeats", () => {
  const word = fc.constantFrom("fire", "left", "hold:right", "release:right", "tap:9,9", "soft1", "wait:333.3");
  fc.assert(
    fc.property(fc.array(word), fc.integer(), (words, seed) => {
      const phone = new HeadlessPhone(suite, { ...DEFAULT_SETUP, seed }, factory);
      const take = record(phone._phone, suite, bytes);
      phone.keys(words.join(" ")).advance(100);
      const again = repeat(readReplay(take(), "replay"));
      expect([again.divergence, again.phone.frameHash, again.phone.ms]).toEqual([null, phone.frameHash, phone.ms]);
    }),
    { numRuns: 20 },
  );
});

test("a divergence is named by its frame", () => {
  const { frames, ...rest } = frozen();
  const count = frames.length;
  expect(repeat({ ...rest, frames: frames.with(6, "0") }).divergence).toMatch(/at frame 7, .* not the recorded one/);
  expect(repeat({ ...rest, frames: frames.slice(0, 3) }).divergence).toMatch(/at frame 4, .* no such frame/);
  expect(repeat({ ...rest, frames: [...frames, "0"] }).divergence).toMatch(
    new RegExp(`at frame ${count + 1}, .* never drew`),
  );
});

test("a link's messages are kept as signed bytes", () => {
  const event = { type: "link", id: 1, message: { seat: 0, data: Int8Array.of(-1, 2), replayed: false } };
  expect(readReplay(writeReplay({ ...frozen(), events: [[1, event]] }), "replay").events).toEqual([[1, event]]);
});

test.each([
  [() => "", /is empty/],
  [() => "{}", /not a Candybar replay/],
  [(text) => text.slice(0, 200), /cut short/],
  [(text) => text.replace('"version": 1', '"version": 2'), /version 2, and needs a newer Candybar/],
  [(text) => text.replace('"width":176', '"width":1e9'), /impossible size/],
  [(text) => text.replace('"code":', '"kode":'), /event 1 has no usable "code"/],
  [(text) => text.replace(/\n\[[\d.]+,/, "[-1,"), /event 1 has a bad time/],
])("a bad file is refused with its cause (%#)", (change, message) => {
  expect(() => readReplay(Buffer.from(change(String(FROZEN))), "a.json")).toThrow(message);
});
