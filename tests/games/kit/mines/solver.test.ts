import { Random } from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../../games/kit/mines/budget.ts";
import { COVERED, cellsWith, covered, fieldWith, layMines, MINE } from "../../../../games/kit/mines/field.ts";
import { foresee } from "../../../../games/kit/mines/outcomes.ts";
import { solve } from "../../../../games/kit/mines/solver.ts";
import { runToEnd } from "../../../../scripts/brains/run-to-end.ts";
import { viewOf } from "./support.ts";

/** Every field that looks like the view, by trying every choice of covered cells. */
function bruteForce(view) {
  const fits = [];
  const extend = (mines, free) => {
    if (mines.length < view.mines) free.forEach((cell, index) => void extend([...mines, cell], free.slice(index + 1)));
    else if (mines.length === view.mines) {
      const { cells } = fieldWith(view, mines);
      if (view.cells.every((value, cell) => value === COVERED || value === cells[cell])) fits.push(cells);
    }
  };
  extend(cellsWith(view, MINE), cellsWith(view, COVERED));
  return fits;
}

/** A small position with up to 13 covered cells. Sometimes its mine count is wrong. */
const positions = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 5 }), fc.nat(), fc.constantFrom(0, 0, 0, 1, -1))
  .map(([width, height, seed, error]) => {
    const random = new Random(seed);
    const field = layMines({ width, height, mines: 1 + random.nextInt((width * height) >> 1) }, random);
    const cells = field.cells.slice();
    for (let hidden = 0; hidden < 13; hidden++) cells[random.nextInt(cells.length)] = COVERED;
    return { ...field, mines: field.mines + error, cells };
  });

/** Numbers on every other cell of every other row: the widest frontier that a field can have. */
function lattice(side) {
  const field = layMines({ width: side, height: side, mines: Math.floor(side * side * 0.35) }, new Random(1));
  const isShown = (cell) => (cell % side) % 2 && Math.floor(cell / side) % 2;
  return { ...field, cells: field.cells.map((value, cell) => (isShown(cell) ? value : COVERED)) };
}

test("chances and the number of layouts agree with brute force", () => {
  fc.assert(
    fc.property(positions, (view) => {
      const fits = bruteForce(view);
      const { chances, layouts } = runToEnd(solve(view));
      expect(layouts).toBeCloseTo(fits.length, 8);
      if (!fits.length) return;
      const expected = view.cells.map((_, cell) => fits.filter((cells) => cells[cell] === MINE).length / fits.length);
      expect(chances).toEqual(expected.map((chance) => (chance % 1 ? expect.closeTo(chance, 12) : chance)));
    }),
    { numRuns: 600 },
  );
});

test("1-2-1 along a wall has its mines beside the ones", () => {
  expect(runToEnd(solve(viewOf(2, "...", "121"))).chances).toEqual([1, 0, 1, 0, 0, 0]);
});

test("the mine count decides what the numbers alone cannot", () => {
  expect(runToEnd(solve(viewOf(1, ".1.1.."))).chances).toEqual([0, 0, 1, 0, 0, 0]);
  expect(runToEnd(solve(viewOf(3, ".1.1.."))).chances).toEqual([1, 0, 0, 0, 1, 1]);
});

test("numbers that contradict each other have no layouts", () => {
  expect(runToEnd(solve(viewOf(2, "...", "131"))).layouts).toBe(0);
});

test("a field too large to count still has exact chances", () => {
  const view = covered({ width: 60, height: 60, mines: 700 });
  const { chances } = runToEnd(solve({ ...view, cells: view.cells.with(0, 1) }));
  expect(chances[1]).toBeCloseTo(1 / 3, 12);
  expect(chances[100]).toBeCloseTo(699 / 3596, 12);
});

test.each([30, 60])("a lattice of side %i gets an estimate within the budget that claims nothing false", (side) => {
  const view = lattice(side);
  const truth = layMines(view, new Random(1)).cells;
  const budget = new Budget(200_000);
  const { chances, layouts } = runToEnd(solve(view, budget));
  expect(layouts).toBeNaN();
  expect(budget.left).toBeGreaterThan(-200_000);
  expect(chances.filter((chance, cell) => !(Math.abs(chance - Number(truth[cell] === MINE)) < 1))).toEqual([]);
});

test("a long solve pauses after every slice of work", () => {
  const budget = new Budget(1_000_000);
  let before = budget.left;
  const slices = [];
  for (const _pause of solve(lattice(20), budget)) {
    slices.push(before - budget.left);
    before = budget.left;
  }
  expect(slices.length).toBeGreaterThan(5);
  expect(Math.max(...slices)).toBeLessThan(21_000);
});

test("looking ahead gives each number its share of the layouts", () => {
  const view = viewOf(3, "1...", "....", "....");
  const fits = bruteForce(view);
  const heard = {};
  const hear = ({ number, chance }) => {
    heard[number] = chance;
    return true;
  };
  expect(runToEnd(foresee(view, runToEnd(solve(view)), 6, new Budget(1e6), hear))).toBe(true);
  for (let number = 0; number <= 8; number++) {
    expect(heard[number] ?? 0).toBeCloseTo(fits.filter((cells) => cells[6] === number).length / fits.length, 12);
  }
});
