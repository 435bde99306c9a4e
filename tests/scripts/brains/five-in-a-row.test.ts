import { afterEach, expect, test, vi } from "vitest";
import { createBrain } from "../../../scripts/brains/five-in-a-row.ts";

/** The answers to some lines, separated by semicolons. */
const say = (brain, script) => script.split(/; */).flatMap((line) => brain(line) ?? []);
const started = (size = 15) => {
  const brain = createBrain();
  expect(say(brain, `INFO timeout_turn 0; START ${size}`)).toEqual(["OK"]);
  return brain;
};
const row = (y, owner, ...columns) => columns.map((x) => `${x},${y},${owner}`).join(";");

afterEach(() => vi.restoreAllMocks());

test("START works at any time, with another size, and BEGIN opens in the centre", () => {
  expect(say(started(20), "BEGIN; START 15; BEGIN; BOARD; 1,1,1; start 15; begin; RESTART; BEGIN")).toEqual(
    "10,10 OK 7,7 OK 7,7 OK 7,7".split(" "),
  );
});

test("BOARD replaces the position, in any order and with any counts, and 1 is the brain's own", () => {
  const brain = started(20);
  const [own, other] = [row(19, 1, 19, 18, 16, 15), row(0, 2, 0, 1, 2, 3)];
  expect(say(brain, `BOARD; ${other}; ${own}; DONE`)).toEqual(["17,19"]);
  expect(say(brain, `BOARD; ${other}; DONE`)).toEqual(["4,0"]);
});

test("TURN adds to the stones of both players, and TAKEBACK removes one", () => {
  const brain = started();
  expect(say(brain, `BOARD; ${row(0, 2, 0, 1, 2, 3)}; ${row(9, 2, 0, 1, 2)}; DONE; TURN 3, 9`)).toEqual(["4,0", "4,9"]);
  expect(() => brain("TURN 4,0")).toThrow("4,0 is taken");
  expect(say(brain, "TAKEBACK 4,0; TURN 14,14")).toEqual(["OK", "4,0"]);
});

test("INFO rule 1 means exactly five, and other INFO is taken in silence", () => {
  const board = `BOARD; ${row(0, 1, 0, 1, 2, 4, 5)}; ${row(5, 2, 0, 1, 2, 3)}; DONE`;
  const script = `INFO folder C:\\brains; INFO; INFO max_memory 0; ${board}; INFO rule 1; ${board}`;
  expect(say(started(), script)).toEqual(["3,0", "4,5"]);
});

test("ABOUT names it, and another command is unknown", () => {
  expect(say(createBrain(), "ABOUT; SWAP2BOARD")).toEqual([
    expect.stringMatching(/^name="Candybar", version="[\d.]+"$/),
    expect.stringMatching(/^UNKNOWN/),
  ]);
});

test.each([
  ["START 4", /size/],
  ["START big", /size/],
  ["TURN 15,0", /not a point/],
  ["TURN -1,3", /not a point/],
  ["BOARD; 1,1,7; DONE", /x,y,1/],
  ["BOARD; 1,1,1; 1,1,2; DONE", /taken/],
  ["DONE", /BOARD/],
])("%s is refused, and the game goes on", (script, cause) => {
  const brain = started();
  expect(() => say(brain, script)).toThrow(cause);
  expect(brain("BEGIN")).toBe("7,7");
});

test("a move before START is refused", () => {
  expect(() => createBrain()("BEGIN")).toThrow("START must come first");
});

test.each([
  ["INFO timeout_turn 100", 50, 90],
  ["INFO timeout_turn 5000; INFO time_left 1500", 50, 100],
  ["INFO timeout_turn 0", 0, 3],
])("after %s, a clock that ticks once a slice stops the search in time", (info, least, most) => {
  const brain = started();
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now++);
  say(brain, `${info}; TURN 7,7`);
  expect(now).toBeGreaterThan(least);
  expect(now).toBeLessThanOrEqual(most);
});
