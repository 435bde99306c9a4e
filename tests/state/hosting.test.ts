/** What a host gets beside the state itself: sounds, keys, records and the way back. */
import { expect, test } from "vitest";
import { adoptStores, fingerprintStores } from "../../runtime/hosts/headless/states.ts";
import { hashPixels } from "../../runtime/raster/hash.ts";
import { HISTORY_BYTES, History } from "../../runtime/state/history.ts";
import { Rewind } from "../../runtime/state/rewind.ts";
import { takeSnapshot } from "../../runtime/state/snapshot.ts";
import { releaseControls } from "../../runtime/state/states.ts";
import { Run, TOUR } from "./support.ts";

const reloaded = (run) => new Run(TOUR).load(run.save());

test("music goes on from its place, with its volume and its loops", () => {
  // The player's tune is 750 ms long, and the Nokia tone 900 ms, three times over.
  const run = new Run(TOUR).play("wait:1000");
  const [tune, tone] = reloaded(run).sounds.sort((a, b) => a.id - b.id);
  expect(tune).toMatchObject({ type: "play", volume: 40, from: expect.closeTo(250, -1) });
  expect(tune.loops).toBeLessThan(0);
  expect(tone).toMatchObject({ type: "play", loops: 2, from: expect.closeTo(100, -1) });
});

test("a text field that had the focus asks for the keyboard again", () => {
  const run = new Run(TOUR).play("wait:300 soft1 wait:200 soft1 wait:200 soft1 wait:200");
  expect(reloaded(run).requests).toEqual([{ type: "typing", active: true }]);
});

test("a key stays down through a state, until the host lets go of it", () => {
  const run = new Run(TOUR).play("wait:300 soft1 wait:300 hold:right wait:100");
  const spriteAfter = (release) => {
    const again = reloaded(run);
    if (release) releaseControls(again.phone);
    const band = () => hashPixels(again.picture.rgba.subarray(110 * 176, 180 * 176));
    again.play("wait:100");
    const before = band();
    again.play("wait:1000");
    return before === band() ? "still" : "moving";
  };
  expect([spriteAfter(false), spriteAfter(true)]).toEqual(["moving", "still"]);
});

test("what a game would write on exit is got from a copy, and the game goes on untouched", () => {
  const [run, twin] = [0, 1].map(() => new Run(TOUR).play("wait:300 soft1 wait:300"));
  const exit = run.states.storesOnExit(run.phone).find(({ name }) => name === "exit");
  expect(exit.records).toEqual([[1, Int8Array.of(1)]]);
  expect(run.play("wait:500").trace).toEqual(twin.play("wait:500").trace);
  expect(run.stores.map(({ name }) => name)).toEqual(["tour"]);
});

test("an old state can be given newer records, even in a store that it has open", () => {
  const run = new Run(TOUR).play("wait:700");
  const old = reloaded(run);
  const newer = [
    ...run.play("wait:2000").stores,
    { name: "extra", nextId: 2, version: 1, modified: 0, records: [[1, Int8Array.of(7)]] },
  ];
  adoptStores(old.phone, newer);
  expect(fingerprintStores(old.stores)).toBe(fingerprintStores(newer));
  const [tour] = old.play("wait:400").stores;
  expect(tour.records.slice(0, -1)).toEqual(newer[0].records);
});

function playWithHistory(seconds) {
  const run = new Run(TOUR).play("wait:100");
  const history = new History();
  run.phone.onEvent = (at, event) => history.note(at, event);
  for (let i = 0; i <= seconds; i++) {
    history.add(takeSnapshot(run.phone, run.picture));
    if (i < seconds) run.play("fire wait:200 hold:left wait:500 release:left wait:200");
  }
  return { run, history };
}

test("a rewind shows the frames that were shown, last first, and plays on exactly from where it is let go", () => {
  const { run, history } = playWithHistory(3);
  const { trace } = run;
  const shown = trace.map((line) => line.split(" ")[1]);
  const rewind = new Rewind(history, run.states.suite, run.phone);
  const seen = Array.from({ length: 20 }, () => {
    const hash = hashPixels(rewind.back().rgba);
    return trace.findLastIndex((line, i) => shown[i] === hash && Number.parseFloat(line) <= rewind.ms);
  });
  expect(seen).toEqual([...seen].sort((a, b) => b - a));
  expect(seen.at(-1)).toBeGreaterThan(0);
  expect(rewind.ms).toBeLessThan(2000);

  run.trace = [];
  const { phone, picture } = rewind.land(run.host);
  expect(hashPixels(picture.rgba)).toBe(shown[seen.at(-1)]);
  expect(history.stretches.at(-1).start.ms).toBe(phone.now);
  // Until the next key of the first run, the same things happen at the same times.
  run.phone = phone;
  const nextKey = [100, 150, 400, 900]
    .flatMap((at) => [0, 1000, 2000].map((second) => second + at))
    .sort((a, b) => a - b)
    .find((at) => at > phone.now);
  phone.runUntil(nextKey);
  expect(run.trace).toEqual(trace.slice(seen.at(-1) + 1, seen.at(-1) + 1 + run.trace.length));
});

test("a rewind stops at the start of the history, and can land there", () => {
  const { run, history } = playWithHistory(1);
  const rewind = new Rewind(history, run.states.suite, run.phone);
  const start = history.stretches[0].start.ms;
  while (rewind.back());
  expect(rewind.land(run.host).phone.now).toBe(start);
  expect(history.stretches).toHaveLength(1);
});

const snapshotAt = (ms, bytes = 0) => ({ ms, graph: { entries: [], blocks: [{ length: bytes }] } });
const spanOf = ({ stretches }) => stretches.at(-1).start.ms - stretches[0].start.ms;

test("a history keeps thirty seconds of play, however long the player waited between moves", () => {
  const [busy, slow] = [new History(), new History()];
  for (let i = 0; i < 100; i++) {
    busy.add(snapshotAt(i * 2000));
    slow.add(snapshotAt(i * 60_000));
  }
  expect([spanOf(busy), slow.stretches.length]).toEqual([30_000, 13]);
});

test("past its cap a history keeps fewer snapshots, and still every event", () => {
  const history = new History();
  for (let i = 0; i < 100; i++) {
    history.add(snapshotAt(i * 2000, HISTORY_BYTES / 4));
    history.note(i * 2000 + 1, i);
  }
  expect(history.stretches.length).toBeLessThanOrEqual(5);
  expect(spanOf(history)).toBeGreaterThanOrEqual(30_000);
  const events = history.stretches.flatMap(({ events }) => events.map(([, event]) => event));
  expect(events).toEqual(Array.from(events, (_, i) => 100 - events.length + i));
  expect(events[0] * 2000).toBe(history.stretches[0].start.ms);
});
