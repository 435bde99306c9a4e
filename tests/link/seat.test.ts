import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeMessage, parseSeat } from "../../runtime/link/seat.ts";

const FROZEN = readFileSync(new URL("../fixtures/link/seat-1.json", import.meta.url), "utf8");

test("a seat saved in format 1 still loads", () => {
  const { bond, seed, log } = parseSeat(FROZEN);
  expect([bond.seat, seed, log.map(([, data]) => [...decodeMessage(data)])]).toEqual([1, 20050601, [[1, 2, -1], []]]);
});

test.each([{ format: 2 }, { token: "x" }, { bond: null }, { seed: null }, { log: 5 }, { log: [[0, "?"]] }])(
  "a seat with %o is not used",
  (damage) => {
    expect(parseSeat(JSON.stringify({ ...JSON.parse(FROZEN), ...damage }))).toBeNull();
  },
);

test.each([null, "", "null", FROZEN.slice(0, 99)])("%j is no seat", (text) => {
  expect(parseSeat(text)).toBeNull();
});

test("a stored seat that still owes a goodbye is read whole", () => {
  const text = readFileSync(new URL("../fixtures/link/seat-1-leaving.json", import.meta.url), "utf8");
  expect(parseSeat(text)).toMatchObject({ format: 1, confirmed: 0, ending: "leaving" });
});
