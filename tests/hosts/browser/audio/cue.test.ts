import { expect, test } from "vitest";
import { remainder } from "../../../../runtime/hosts/browser/audio/cue.ts";

test("a sound that is a moment late is played whole", () => {
  expect(remainder({ ms: 50, from: 0, loops: 1 }, 120)).toEqual({ ms: 50, from: 0, loops: 1 });
});

test("a sound that would be over is dropped", () => {
  expect(remainder({ ms: 1000, from: 500, loops: 2 }, 1500)).toBeNull();
});

test("a longer sound joins in where it would be", () => {
  expect(remainder({ ms: 1000, from: 500, loops: 3 }, 700)).toEqual({ ms: 1000, from: 200, loops: 2 });
});

test("an endless loop stays endless", () => {
  const { from, loops } = remainder({ ms: 1000, from: 0, loops: -1 }, 60_250);
  expect([from, loops < 0]).toEqual([250, true]);
});
