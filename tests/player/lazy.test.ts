import { expect, test } from "vitest";
import { loadOnce } from "../../runtime/player/lazy.ts";

test("calls settle in their order, although a later load would have finished first", async () => {
  const finishers = [];
  const load = loadOnce(() => new Promise((finish) => finishers.push(finish)));
  const heard = [];
  const calls = ["missing", "error", "died"].map((news) => load().then(() => heard.push(news)));
  for (const finish of finishers.reverse()) finish();
  await Promise.all(calls);
  expect(heard).toEqual(["missing", "error", "died"]);
});

test("a load that failed is tried again, and one that worked is not", async () => {
  let tries = 0;
  const load = loadOnce(async () => {
    if (++tries === 1) throw new Error("offline");
    return tries;
  });
  await expect(load()).rejects.toThrow("offline");
  expect([await load(), await load()]).toEqual([2, 2]);
});
