import { spawnSync } from "node:child_process";
import { Random } from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COVERED, cellsWith, fieldWith, layMines, MINE, reveal } from "../../../games/kit/mines/field.ts";
import { solve } from "../../../games/kit/mines/solver.ts";
import { doubleMine, minesweeper } from "../../../scripts/brains/mines.ts";
import { bestEndgameGuess } from "../../../scripts/brains/minesweeper/endgame.ts";
import { runToEnd } from "../../../scripts/brains/run-to-end.ts";
import { sweeps } from "../../support/mines.ts";

test("Double Mine answers with a sure mine, as x,y", () => {
  expect(doubleMine("3 2 2 *2.121")).toBe("2,0");
});

test("Minesweeper answers with every safe cell", () => {
  expect(minesweeper("5 2 2 .....11211")).toBe("0,0 2,0 4,0");
});

test("Minesweeper starts in a corner", () => {
  expect(minesweeper(`30 16 99 ${".".repeat(480)}`)).toBe("0,0");
});

test("Minesweeper tosses a coin that can never be avoided before it makes any other guess", () => {
  expect(["0,0", "0,1"]).toContain(minesweeper(`20 2 7 .3*${".".repeat(17)}.3*${".".repeat(17)}`));
});

test("tabs, extra spaces and spaces between rows are forgiven", () => {
  expect(doubleMine(" 3\t2  2 *2. 121\r")).toBe("2,0");
});

test.each([
  ["3 2 1", /WIDTH HEIGHT MINES CELLS/],
  ["3 two 1 ......", /HEIGHT must be a whole number.*"two"/],
  ["3 2 -1 ......", /MINES must be a whole number/],
  ["0 2 1 .", /1 to 10000 cells, not 0x2/],
  ["99999 99999 1 .", /not 99999x99999/],
  ["3 2 1 .....", /has 6 cells, but CELLS has 5/],
  ["3 2 1 ....9.", /Cell 1,1 is "9"/],
  ["3 2 1 **....", /shows 2 mines, but MINES.* is 1/],
  ["3 2 7 ......", /7 mines do not fit in 6 covered cells/],
  ["2 1 1 *1", /No cell is covered/],
  ["3 2 2 ...131", /No layout of 2 mines fits/],
])("the line %j is refused with its cause", (line, cause) => {
  for (const brain of [doubleMine, minesweeper]) expect(() => brain(line)).toThrow(cause);
});

test("Minesweeper never opens a certain mine", () => {
  expect(() => minesweeper("2 1 1 .1")).toThrow(/already won/);
});

test("a field too tangled to solve still gets a covered cell", () => {
  const field = layMines({ width: 60, height: 60, mines: 1200 }, new Random(1));
  const isShown = (value, cell) => cell % 2 && Math.floor(cell / 60) % 2 && value > 0 && value < 6;
  const marks = field.cells.map((value, cell) => (isShown(value, cell) ? value : "."));
  for (const brain of [doubleMine, minesweeper]) {
    const [x, y] = brain(`60 60 1200 ${marks.join("")}`)
      .split(/[, ]/)
      .map(Number);
    expect(marks[y * 60 + x]).toBe(".");
  }
});

test("the endgame guess wins as many layouts as any that exhaustive play finds", () => {
  const winsAfter = (view, fields, cell) => {
    const parts = new Map();
    for (const field of fields.filter(({ cells }) => cells[cell] !== MINE)) {
      const next = reveal(field, view, [cell]).view;
      parts.set(`${next.cells}`, [next, [...(parts.get(`${next.cells}`)?.[1] ?? []), field]]);
    }
    return [...parts.values()].reduce((sum, part) => sum + wins(...part), 0);
  };
  const wins = (view, fields) =>
    fields.length === 1 ? 1 : Math.max(...cellsWith(view, COVERED).map((cell) => winsAfter(view, fields, cell)));
  let checked = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const field = layMines({ width: 4, height: 2, mines: 3 }, new Random(seed), [seed % 8]);
      const view = { ...field, cells: field.cells.map((value, cell) => (cell === seed % 8 ? value : COVERED)) };
      const odds = runToEnd(solve(view));
      if (cellsWith(view, COVERED).some((cell) => odds.chances[cell] === 0)) return;
      const fields = Array.from({ length: 256 }, (_, bits) => [0, 1, 2, 3, 4, 5, 6, 7].filter((at) => (bits >> at) & 1))
        .filter((mines) => mines.length === 3)
        .map((mines) => fieldWith(field, mines))
        .filter(({ cells }) => cells[seed % 8] === view.cells[seed % 8]);
      expect(winsAfter(view, fields, bestEndgameGuess(view, odds))).toBe(wins(view, fields));
      checked++;
    }),
    { numRuns: 30 },
  );
  expect(checked).toBeGreaterThan(10);
});

test("Minesweeper wins most beginner games", () => {
  expect(sweeps({ width: 9, height: 9, mines: 10 }, 100)).toBeGreaterThan(84);
});

test.each([
  ["double-mine", "1,0"],
  ["minesweeper", "2,0"],
])("the %s command answers each line, bad or good", (id, answer) => {
  const input = "nonsense\r\n\r\n3 1 1 1..\n";
  const { stdout, status } = spawnSync(process.execPath, ["--import", "tsx", "scripts/brain.ts", id], {
    input,
    encoding: "utf8",
  });
  expect(stdout.split("\n")).toEqual([expect.stringMatching(/^ERROR A line is/), answer, ""]);
  expect(status).toBe(0);
});
