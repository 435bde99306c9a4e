/**
 * Finds the range of every whole number in a program. An `int` is wrapped only where its range says that it may have to
 * be, and a `long` is a bigint only if a number cannot hold its range.
 */
import type { Library } from "../model/library.ts";
import type { Expression, Node, Program } from "../model/tree.ts";
import { isIntegral, type Type } from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";
import { fromApi, isTimeOfDate, LENGTH, makesFarDate, resultRange, SMALL } from "./api-ranges.ts";
import { ArrayCells, UNKNOWN } from "./array-cells.ts";
import type { Calls } from "./calls.ts";
import { circlesOf } from "./circles.ts";
import { STEPS, steppedTooOften } from "./counters.ts";
import { type Flows, type Slot, typeOfSlot } from "./flows.ts";
import { findGuards, type Guard } from "./guards.ts";
import {
  between,
  binaryRange,
  EMPTY,
  isEmpty,
  isWithin,
  join,
  limitsOf,
  type Range,
  SAFE,
  unaryRange,
  wrap,
} from "./interval.ts";
import { twinOf } from "./twins.ts";

/** For so many rounds, a range that grows is searched for a true bound. After the last, it is given up. */
const PATIENT_ROUNDS = 6;
const LAST_ROUND = 16;

/** A slot, or the elements of a group of arrays. */
interface Cell {
  readonly type: Type;
  readonly values: Expression[];
  range: Range;
  /** For a counter, the largest step down and the largest step up. */
  readonly steps: { low: number; high: number };
  mayCount: boolean;
}

export class Ranges {
  /** Whether the times of its dates are bigints. They cannot be if it overrides `getTime`. */
  readonly hasFarDates: boolean;
  readonly #cells = new Map<object, Cell>();
  readonly #calls: Calls;
  readonly #flows: Flows;
  readonly #arrays: ArrayCells;
  readonly #guards: Map<Node, Guard[]>;
  /** Those whose type the API decides. */
  readonly #fixed = new Set<Slot>();
  #reads: Set<Cell> | null = null;
  #solved = false;

  /** Without `trustsCounters`, nothing is assumed. */
  constructor(program: Program, calls: Calls, flows: Flows, library: Library, trustsCounters: boolean) {
    this.#calls = calls;
    this.#flows = flows;
    this.#arrays = new ArrayCells(program, calls, flows);
    this.#guards = findGuards(program);
    const overridesTime = calls.families.some(({ overridden }) => overridden.some(isTimeOfDate));
    this.hasFarDates = !overridesTime && program.routines.flatMap(nodesOf).some(makesFarDate);
    for (const { to, value, type } of flows.all) {
      if (!to || !isIntegral(type)) continue;
      const key = to.kind === "elementOf" ? this.#arrays.cellOf(to.array) : to;
      if (key === UNKNOWN) continue;
      const cell = this.#cell(key, type);
      cell.values.push(value);
      cell.mayCount = trustsCounters;
    }
    for (const family of calls.families) {
      const [root] = family.overridden;
      if (twinOf(family, library) === "long") this.#cell(family, "long").range = limitsOf("long");
      else if (root) this.#fixed.add(family);
      for (const parameter of family.methods[0].parameters.filter(({ type }) => isIntegral(type))) {
        const cell = this.#cell(parameter, parameter.type);
        if (root) this.#fixed.add(parameter);
        const isSmall = root ? root.owner.packageName.endsWith("lcdui") : cell.values.length === 0;
        if (isSmall || root) cell.range = isSmall ? wrap(SMALL, cell.type) : fromApi(cell.type);
      }
    }
    for (const symbol of program.routines.flatMap((routine) => [...steppedTooOften(nodesOf(routine))])) {
      const cell = this.#cells.get(flows.slotOf(symbol));
      if (cell) cell.mayCount = false;
    }
    for (const circle of circlesOf([...this.#cells.values()], (cell) => this.#readsOf(cell))) this.#solve(circle);
    this.#solved = true;
  }

  /** Whether a slot of type `long` is a bigint. */
  isBig(slot: Slot): boolean {
    return !this.#fixed.has(slot) && !isWithin(this.#cells.get(slot)?.range ?? EMPTY, SAFE);
  }

  /** Whether it asks a Date for its time, in a game that has one which a number cannot hold. */
  isBigTime(node: Node): boolean {
    return this.hasFarDates && node.kind === "call" && isTimeOfDate(node.method);
  }

  /** The range of an expression of a whole type. */
  of(node: Expression): Range {
    const range = (this.#guards.get(node) ?? []).reduce((it, guard) => this.#narrow(it, guard), this.#unguarded(node));
    // Code that never runs has no values, and any range will do for it.
    return this.#solved && isEmpty(range) ? between(0, 1) : range;
  }

  #unguarded(node: Expression): Range {
    const { type, constant } = node;
    if (constant !== undefined) return between(Number(constant), Number(constant));
    const slot = this.#flows.readBy(node);
    if (slot) {
      const range = this.#read(slot, type);
      return slot.kind === "family" && slot.overridden.length > 0 ? join(range, fromApi(type)) : range;
    }
    switch (node.kind) {
      case "element": {
        const group = this.#arrays.cellOf(node.array);
        return group === UNKNOWN ? limitsOf(type) : this.#read(group, type);
      }
      case "length":
        return LENGTH;
      case "call": {
        if (this.isBigTime(node)) return limitsOf(type);
        const range = resultRange(node.method, () => node.args.map((each) => this.of(each)));
        const overriders = this.#calls.overridersOf(node.method).map((family) => this.#read(family, type));
        return overriders.reduce(join, wrap(range, type));
      }
      case "unary":
        return wrap(unaryRange(node.operator, this.of(node.operand)), type);
      case "binary":
        return wrap(binaryRange(node.operator, this.of(node.left), this.of(node.right), type), type);
      case "convert":
        return isIntegral(node.operand.type) ? wrap(this.of(node.operand), type) : limitsOf(type);
      case "assign":
        return this.of(node.form === "postfix" ? node.target : node.value);
      case "conditional":
        return join(this.of(node.whenTrue), this.of(node.whenFalse));
      case "sequence":
        return this.of(node.second);
      default:
        return fromApi(type);
    }
  }

  #narrow(range: Range, { operator, limit }: Guard): Range {
    const { low, high } = this.of(limit);
    const gap = operator.length === 1 ? 1 : 0;
    const narrowed =
      operator[0] === "<"
        ? { ...range, high: Math.min(range.high, high - gap) }
        : { ...range, low: Math.max(range.low, low + gap) };
    return isEmpty(narrowed) ? EMPTY : narrowed;
  }

  #cell(key: object, type: Type): Cell {
    let cell = this.#cells.get(key);
    if (!cell) {
      // Fields and elements start at zero, where variables and results must be given a value.
      const slot = key as Slot;
      const range = slot.kind === "field" || !isIntegral(typeOfSlot(slot)) ? between(0, 0) : EMPTY;
      cell = { type, values: [], range, steps: { low: 0, high: 0 }, mayCount: false };
      this.#cells.set(key, cell);
    }
    return cell;
  }

  #read(key: object, type: Type): Range {
    const cell = this.#cell(key, type);
    this.#reads?.add(cell);
    return cell.range;
  }

  #readsOf(cell: Cell): Set<Cell> {
    const reads = new Set<Cell>();
    this.#reads = reads;
    this.#evaluate(cell);
    this.#reads = null;
    return reads;
  }

  #evaluate({ values, range }: Cell): Range {
    return values.reduce((all, value) => join(all, this.of(value)), range);
  }

  #solve(circle: readonly Cell[]): void {
    for (let round = 0, changed = true; changed; round++) {
      changed = false;
      for (const cell of circle) {
        const old = cell.range;
        const grown = this.#evaluate(cell);
        const isEarly = round < 2 || isEmpty(old);
        const end = (side: "low" | "high"): number => (isEarly ? grown[side] : this.#widen(cell, side, grown, round));
        cell.range = { low: end("low"), high: end("high"), minusZero: grown.minusZero };
        changed ||= !isWithin(cell.range, old) || !!cell.range.minusZero !== !!old.minusZero;
      }
    }
  }

  /** Where one end of a range that keeps growing will stop. */
  #widen(cell: Cell, side: "low" | "high", grown: Range, round: number): number {
    const old = cell.range;
    const sign = side === "low" ? -1 : 1;
    const step = (grown[side] - old[side]) * sign;
    if (step <= cell.steps[side]) return old[side];
    const limit = limitsOf(cell.type)[side];
    if (round >= LAST_ROUND) return limit;
    const ceiling = Math.min(Math.abs(limit), SAFE.high);
    if (round < PATIENT_ROUNDS) {
      // If it would stay within bounds even from the end of its type, those bounds are true ones.
      cell.range = { ...old, [side]: limit };
      const bound = this.#evaluate({ ...cell, range: old })[side];
      cell.range = old;
      if (Math.abs(bound) < ceiling) return bound;
    }
    const reach = grown[side] + sign * step * STEPS;
    if (!cell.mayCount || Math.abs(reach) >= ceiling) return grown[side];
    cell.steps[side] = step;
    return reach;
  }
}
