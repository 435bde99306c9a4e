import { expect, test, vi } from "vitest";
import { ToneCache } from "../../../../runtime/hosts/browser/audio/tone-cache.ts";

test("a tone is rendered once, and each play reads it from the start", () => {
  const cache = new ToneCache();
  const render = vi.fn(() => Float32Array.of(1, 2, 3));
  const [first, second] = [cache.open("a", render), cache.open("a", render)];
  const reads = [first.read(2), second.read(2), first.read(2)].map((samples) => [...samples]);
  expect([reads, render.mock.calls.length]).toEqual([[[1, 2], [1, 2], [3]], 1]);
});

test("tones that have gone unused make room, and one in use stays", () => {
  const cache = new ToneCache();
  const [used, unused] = [vi.fn(() => Float32Array.of(1)), vi.fn(() => Float32Array.of(2))];
  cache.open("unused", unused);
  for (let i = 0; i < 100; i++) {
    cache.open("used", used);
    cache.open(`${i}`, () => Float32Array.of(0));
  }
  cache.open("unused", unused);
  expect([used.mock.calls.length, unused.mock.calls.length]).toEqual([1, 2]);
});
