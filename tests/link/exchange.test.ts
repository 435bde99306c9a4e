import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Exchange } from "../../runtime/link/exchange.ts";
import { MAX_FRAME_BYTES } from "../../runtime/link/protocol.ts";
import { newSeat } from "../../runtime/link/seat.ts";
import { TEXTS } from "../../runtime/link/texts.ts";

const sha = (text) => createHash("sha256").update(text).digest("hex");
const [TOKEN, SHARE] = [sha("their token"), sha("their share")];
const HELLO = { type: "hello", token: TOKEN, version: "1", seat: 1, commitment: sha(SHARE) };
const SYNC = { type: "sync", share: SHARE, have: 0 };

/** An honest player in seat 0, whose opponent has been offered by the relay and then says `packets`. */
function honest(...packets) {
  let secrets = 0;
  const seat = newSeat(() => sha(`ours ${secrets++}`));
  const seen = { sent: [], logged: [], ended: [], savedBeforeSync: null };
  let saved = null;
  const exchange = new Exchange(seat, "1", {
    transmit(packet) {
      seen.sent.push(packet);
      if (packet.type === "sync") seen.savedBeforeSync = saved;
    },
    save: () => (saved = structuredClone(seat)),
    bonded() {},
    progressed() {},
    logged: (_, data) => seen.logged.push(data),
    ended: (text) => seen.ended.push(text),
  });
  const meet = (...said) => {
    exchange.meet({ partner: sha(TOKEN), seat: 0 });
    for (const packet of said) exchange.receive(packet);
  };
  meet(...packets);
  return { exchange, seat, meet, ...seen, seen };
}

test("the seed is the start of the SHA-256 of both shares, in the order of the seats", () => {
  const { seat } = honest(HELLO, SYNC);
  expect(seat.seed).toBe(Number.parseInt(sha(seat.share + SHARE).slice(0, 12), 16));
});

test("our share is shown only once theirs is committed to and saved", () => {
  const early = honest(SYNC);
  expect(JSON.stringify(early.sent)).not.toContain(early.seat.share);
  expect(honest(HELLO).savedBeforeSync.commitment).toBe(sha(SHARE));
});

test("a share that was not the one committed to ends the link without a seed", () => {
  const { seat, ended } = honest(HELLO, { ...SYNC, share: sha("better") });
  expect([seat.seed, ended]).toEqual([null, [TEXTS.broken]]);
});

test("reconnecting after seeing our share gives no second choice", () => {
  const { seat, ended, meet } = honest(HELLO);
  meet({ ...HELLO, commitment: sha(sha("better")) }, { ...SYNC, share: sha("better") });
  expect([seat.seed, ended]).toEqual([null, [TEXTS.broken]]);
});

test("a stranger whom the relay seats hears nothing, and is not believed", () => {
  const { exchange, sent, logged, ended } = honest(HELLO, SYNC);
  sent.length = 0;
  exchange.meet({ partner: sha(sha("stranger")), seat: 0 });
  for (const packet of [
    { ...HELLO, token: sha("stranger") },
    SYNC,
    { type: "messages", from: 0, data: ["AA=="] },
    { type: "bye" },
  ]) {
    exchange.receive(packet);
  }
  expect([sent, logged, ended]).toEqual([[], [], []]);
});

test("the right name with the wrong token is not believed", () => {
  const { exchange, meet } = honest(HELLO, SYNC);
  meet({ ...HELLO, token: sha("guess") }, SYNC);
  expect(exchange.phase).toBe("greeted");
});

test("repeats and gaps are dropped, and an overlap gives only what is new", () => {
  const batch = (from, ...data) => ({ type: "messages", from, data });
  const { logged } = honest(
    HELLO,
    SYNC,
    batch(0, "AAAA"),
    batch(0, "XXXX"),
    batch(2, "YYYY"),
    batch(0, "AAAA", "BBBB"),
    batch(2, "?"),
  );
  expect(logged).toEqual(["AAAA", "BBBB"]);
});

test("a long backlog is sent again in frames that the relay takes", () => {
  const { exchange, sent, meet } = honest(HELLO, SYNC);
  const messages = Array.from({ length: 100 }, (_, i) => btoa(String(i).padEnd(1024)));
  for (const data of messages) exchange.send(data);
  sent.length = 0;
  meet(HELLO, { ...SYNC, have: 10 });
  expect(sent.flatMap(({ data = [] }) => data)).toEqual(messages.slice(10));
  expect(Math.max(...sent.map((packet) => JSON.stringify({ type: "packet", packet }).length))).toBeLessThan(
    MAX_FRAME_BYTES,
  );
});

test("a message is unsent until its receipt comes, and a receipt for what was never sent is ignored", () => {
  const { exchange, sent } = honest({ ...HELLO, revision: 2 }, SYNC, { type: "messages", from: 0, data: ["AAAA"] });
  expect(sent.at(-1)).toEqual({ type: "receipt", have: 1 });
  exchange.send("BBBB");
  exchange.receive({ type: "receipt", have: 2 });
  expect(exchange.unsent).toBe(1);
  exchange.receive({ type: "receipt", have: 1 });
  expect(exchange.unsent).toBe(0);
});

test("a page of the first release is sent no receipts, and none are expected of it", () => {
  const { exchange, sent, meet } = honest(HELLO, SYNC, { type: "messages", from: 0, data: ["AAAA"] });
  exchange.send("BBBB");
  expect([sent.map(({ type }) => type), exchange.unsent]).toEqual([["hello", "sync", "messages"], 0]);
  meet();
  exchange.send("CCCC");
  expect(exchange.unsent).toBe(1);
  // The farewell trusts only what the other page has said that it has.
  expect(exchange.farewell().slice(2)).toEqual([
    { type: "messages", from: 0, data: ["BBBB", "CCCC"] },
    { type: "bye" },
  ]);
});

test("a player whose storage lost moves is told, and does not play on", () => {
  expect(honest(HELLO, { ...SYNC, have: 3 }).ended).toEqual([TEXTS.forgotten]);
});

test("an opponent cannot fill our storage", () => {
  const data = Array(400).fill(btoa("x".repeat(1024)));
  expect(honest(HELLO, SYNC, { type: "messages", from: 0, data }).ended).toEqual([TEXTS.tooLong]);
});

test("no packet throws, or changes the seed or our own messages", () => {
  const field = fc.constantFrom("token", "version", "seat", "commitment", "share", "have", "from", "data");
  const valid = fc.constantFrom(HELLO, SYNC, { type: "messages", from: 0, data: ["AAAA"] });
  const value = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, valueOf: 1 }));
  const packet = fc.oneof(
    fc.jsonValue(),
    valid,
    fc.tuple(valid, field, value).map(([base, key, changed]) => ({ ...base, [key]: changed })),
  );
  const property = fc.property(fc.array(packet), (packets) => {
    honest(...packets);
    const { seat, meet, exchange } = honest(HELLO, SYNC);
    const { seed } = seat;
    for (const each of packets) exchange.receive(each);
    meet(...packets);
    return seat.seed === seed && seat.log.every(([from]) => from === 1);
  });
  fc.assert(property, { numRuns: 400 });
});
