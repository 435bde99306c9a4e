/** Turns a graph back into objects on the current phone. The graph may be damaged, and only records' own code runs. */
import type { Lockable, Monitor } from "../java/lang/monitor.ts";
import { GameClass } from "../jvm/linker/game-class.ts";
import { markCopied } from "./blocks.ts";
import { decodeOddity, type Entry, expect, type Graph, type Shape, TYPED_ARRAYS, type Value } from "./graph.ts";
import { findClass } from "./java-names.ts";
import { type Layout, layoutOf } from "./layouts.ts";
import { constants, type NamedRecord, records, type Saved } from "./record.ts";

/** How to read the instances of one shape. */
interface Plan {
  readonly layout: Layout;
  allocate(): object;
  /** For each of the shape's fields, its property if it has one. */
  readonly properties: readonly (string | undefined)[];
}

export interface Rebuilt {
  readonly root: Saved;
  /** Tells the host of what is under way. */
  awake(): void;
}

/** `existing` has the objects to fill in place of new ones, by their index in the graph. */
export function rebuild(graph: Graph, existing: ReadonlyMap<number, object>): Rebuilt {
  const { shapes, entries, locks } = graph;
  const plans = shapes.map((shape) => (shape.kind === "instance" ? planFor(shape) : null));
  const objects: object[] = [];
  const decode = (value: Value): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (typeof value[0] === "string") return decodeOddity(value[0]);
    expect(Number.isInteger(value[0]) && value[0] >= 0 && value[0] < entries.length, "it refers to no object");
    return objects[value[0]];
  };
  const savedOf = (entry: Entry, { name }: NamedRecord, read = decode): Saved => {
    const saved: Record<string, unknown> = Object.create(null);
    shapes[entry[0]].fields?.forEach((field, i) => {
      if (field.startsWith(`${name}.`)) saved[field.slice(name.length + 1)] = read(entry[i + 1]);
    });
    return saved;
  };
  const primitive = (value: Value): unknown =>
    Array.isArray(value) && typeof value[0] === "number" ? undefined : decode(value);

  entries.forEach((entry, index) => {
    const plan = plans[entry[0]];
    const maker = plan?.layout.records.filter(({ make }) => make).pop();
    const made = existing.get(index) ?? maker?.make?.(savedOf(entry, maker, primitive));
    objects.push(made ?? plan?.allocate() ?? allocate(shapes[entry[0]], entry, graph));
  });
  entries.forEach((entry, index) => {
    const values = entry.slice(1).map(decode);
    const plan = plans[entry[0]];
    if (!plan) fill(objects[index], shapes[entry[0]], values);
    plan?.properties.forEach((property, i) => {
      if (property && values[i] !== undefined) (objects[index] as Record<string, unknown>)[property] = values[i];
    });
  });
  for (let i = 0; i < locks.length; i += 2) (decode(locks[i]) as Lockable).$monitor = decode(locks[i + 1]) as Monitor;

  const each = (visit: (record: NamedRecord, object: object, entry: Entry) => void): void => {
    entries.forEach((entry, index) => {
      for (const record of plans[entry[0]]?.layout.records ?? []) visit(record, objects[index], entry);
    });
  };
  each((record, object, entry) => {
    record.restored?.(object, savedOf(entry, record), shapes[entry[0]].versions?.[record.name] ?? 1);
  });
  return {
    root: objects[0],
    awake: () => each((record, object, entry) => record.awake?.(object, savedOf(entry, record))),
  };
}

function planFor({ name = "", fields = [], versions = {} }: Shape): Plan {
  const type = name[0] === "#" ? null : findClass(name);
  const prototype: object | undefined = type ? type.allocator.prototype : records.named(name.slice(1))?.prototype;
  expect(prototype && !type?.isArray, `it has a ${name}, which this phone lacks`);
  const layout = layoutOf(prototype);
  const newer = layout.records.find((record) => versions[record.name] > (record.version ?? 1));
  expect(!newer, `its ${newer?.name} is from a newer Candybar`);
  return {
    layout,
    allocate: () => (type instanceof GameClass ? new type.allocator() : Object.create(prototype)),
    properties: fields.map((field) => layout.properties.get(field)),
  };
}

function allocate({ kind, name = "" }: Shape, entry: Entry, { blocks }: Graph): object {
  if (kind === "fields") return {};
  if (kind === "list") return [];
  if (kind === "array") return Object.assign([], { $class: findClass(name) });
  if (kind === "set") return new Set();
  if (kind === "map") return new Map();
  if (kind === "weak") return new WeakMap();
  if (kind === "constant") {
    const constant = constants.named(name);
    expect(constant, `it has a ${name}, which this phone lacks`);
    return constant;
  }
  const block = blocks[entry[1] as number];
  const type = new Map(Object.entries(TYPED_ARRAYS)).get(name);
  expect(type && block instanceof Uint8Array, "an array is missing");
  const array = new type(block.slice().buffer);
  markCopied(array, block);
  return array;
}

function fill(object: object, { kind, fields = [] }: Shape, values: unknown[]): void {
  if (kind === "fields") {
    expect(!fields.includes("__proto__"), "an object has an impossible field");
    for (const [i, field] of fields.entries()) Reflect.set(object, field, values[i]);
  } else if (kind === "list" || kind === "array") {
    (object as unknown[]).length = 0;
    for (const value of values) (object as unknown[]).push(value);
  } else if (kind === "set") {
    (object as Set<unknown>).clear();
    for (const value of values) (object as Set<unknown>).add(value);
  } else if (kind === "map" || kind === "weak") {
    if (object instanceof Map) object.clear();
    for (let i = 0; i < values.length; i += 2) (object as Map<unknown, unknown>).set(values[i], values[i + 1]);
  }
}
