/** Turns all that can be reached from a root into a graph. It throws where a class holds what no record keeps. */
import type { Lockable } from "../java/lang/monitor.ts";
import type { Reference } from "../jvm/machine/types.ts";
import { Phone } from "../kernel/phone.ts";
import { Blocks } from "./blocks.ts";
import { type Entry, encodeNumber, type Graph, type Shape, TYPED_ARRAYS, UNDEFINED, type Value } from "./graph.ts";
import { type Layout, layoutOf } from "./layouts.ts";
import { constants, type Saved } from "./record.ts";

/** How to write the instances of one prototype. */
type Writer = (object: never) => Entry;

const NO_EXTRAS: readonly Saved[] = [];

/** With `strict`, every object is also searched for a field that its records do not name. */
export function capture(root: object, strict = false): Graph {
  return new Capture(strict).run(root);
}

class Capture {
  readonly #strict: boolean;
  readonly #references = new Map<object, Value>();
  readonly #objects: object[] = [];
  readonly #entries: Entry[] = [];
  readonly #shapes: Shape[] = [];
  readonly #shapeIndexes = new Map<string, number>();
  readonly #writers = new Map<object, Writer>();
  readonly #blocks = new Blocks();
  readonly #locks: Value[] = [];
  /** A weak map cannot be listed, so it is asked for each object that turns up. */
  readonly #weakMaps: { map: WeakMap<object, unknown>; entry: Value[]; asked: number }[] = [];

  constructor(strict: boolean) {
    this.#strict = strict;
  }

  run(root: object): Graph {
    const objects = this.#objects;
    const entries = this.#entries;
    const phone = Phone.current;
    this.#encode(root);
    while (entries.length < objects.length) {
      while (entries.length < objects.length) {
        const object = objects[entries.length];
        entries.push(this.#write(object));
        // The API's constants are shared between phones, and may have another's lock.
        const monitor = (object as Lockable).$monitor;
        if (monitor?.owner?.phone === phone) this.#locks.push(this.#encode(object), this.#encode(monitor));
      }
      for (const weak of this.#weakMaps) {
        for (; weak.asked < entries.length; weak.asked++) {
          const key = objects[weak.asked];
          if (weak.map.has(key)) weak.entry.push(this.#encode(key), this.#encode(weak.map.get(key)));
        }
      }
    }
    return { shapes: this.#shapes, entries, locks: this.#locks, blocks: this.#blocks.list };
  }

  #encode(value: unknown): Value {
    if (typeof value === "number") return (value | 0) === value && value !== 0 ? value : encodeNumber(value);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (value === undefined) return UNDEFINED;
    if (typeof value !== "object")
      throw new Error(`A state cannot hold the ${typeof value} ${String(value).slice(0, 80)}`);
    let reference = this.#references.get(value);
    if (!reference) {
      reference = [this.#objects.push(value) - 1];
      this.#references.set(value, reference);
    }
    return reference;
  }

  #shape(shape: Shape, key = `${shape.kind} ${shape.name} ${shape.fields}`): number {
    if (!this.#shapeIndexes.has(key)) this.#shapeIndexes.set(key, this.#shapes.push(shape) - 1);
    return this.#shapeIndexes.get(key) as number;
  }

  #entry(shape: number, values: ArrayLike<unknown>): Entry {
    const entry: Value[] = [shape];
    for (let i = 0; i < values.length; i++) entry.push(this.#encode(values[i]));
    return entry as unknown as Entry;
  }

  #write(object: object): Entry {
    const constant = constants.nameOf(object);
    if (constant) return [this.#shape({ kind: "constant", name: constant })];
    const prototype = Object.getPrototypeOf(object);
    let writer = this.#writers.get(prototype);
    if (!writer) {
      writer = this.#builtInWriter(object, prototype) ?? this.#instanceWriter(prototype);
      this.#writers.set(prototype, writer);
    }
    return writer(object as never);
  }

  #builtInWriter(sample: object, prototype: object): Writer | undefined {
    const listing = <Container>(kind: Shape["kind"], items: (container: Container) => unknown[]): Writer => {
      const shape = this.#shape({ kind });
      return (container: Container) => this.#entry(shape, items(container));
    };
    if (sample instanceof Set) return listing("set", (set: Set<unknown>) => [...set]);
    if (sample instanceof Map) return listing("map", (map: Map<unknown, unknown>) => [...map].flat());
    if (sample instanceof WeakMap) {
      return (map: WeakMap<object, unknown>) => {
        const entry = [this.#shape({ kind: "weak" })];
        this.#weakMaps.push({ map, entry, asked: 0 });
        return entry as unknown as Entry;
      };
    }
    if (Array.isArray(sample)) {
      const list = this.#shape({ kind: "list" });
      return (items: Reference & unknown[]) => {
        const name = items.$class?.name;
        return this.#entry(
          name ? (this.#shapeIndexes.get(name) ?? this.#shape({ kind: "array", name }, name)) : list,
          items,
        );
      };
    }
    if (prototype === Object.prototype) {
      return (plain: object) => {
        const fields = Object.keys(plain);
        const key = fields.join();
        return this.#entry(
          this.#shapeIndexes.get(key) ?? this.#shape({ kind: "fields", fields }, key),
          Object.values(plain),
        );
      };
    }
    const [name] = Object.entries(TYPED_ARRAYS).find(([, type]) => sample instanceof type) ?? [];
    if (!name) return undefined;
    const shape = this.#shape({ kind: "numbers", name });
    return (array: ArrayBufferView) => [shape, this.#blocks.add(array)];
  }

  #instanceWriter(prototype: object): Writer {
    const layout = layoutOf(prototype);
    const { name, records } = layout;
    if (!name) throw new Error(`The class ${prototype.constructor.name} has no record`);
    const properties = [...layout.properties.values()];
    const savers = records.filter(({ save }) => save);
    const versions = records.filter(({ version = 1 }) => version > 1).map((record) => [record.name, record.version]);
    let shape: number | undefined;
    return (object: Record<string, unknown>) => {
      if (this.#strict) checkFields(object, layout);
      const extras = savers.length > 0 ? savers.map((record) => record.save?.(object) ?? {}) : NO_EXTRAS;
      if (shape === undefined) {
        const added = extras.flatMap((extra, i) => Object.keys(extra).map((key) => `${savers[i].name}.${key}`));
        const fields = [...layout.properties.keys(), ...added];
        const described = { kind: "instance", name, fields } as const;
        shape =
          this.#shapes.push(
            versions.length > 0 ? { ...described, versions: Object.fromEntries(versions) } : described,
          ) - 1;
      }
      const entry: Value[] = [shape];
      for (let i = 0; i < properties.length; i++) entry.push(this.#encode(object[properties[i]]));
      for (const extra of extras) for (const key in extra) entry.push(this.#encode(extra[key]));
      return entry as unknown as Entry;
    };
  }
}

function checkFields(object: object, { name, records, properties }: Layout): void {
  if (records.some(({ opaque }) => opaque)) return;
  const known = ["$monitor", ...properties.values(), ...records.flatMap(({ fields = {} }) => Object.keys(fields))];
  const stray = Object.keys(object).find((key) => !known.includes(key));
  if (stray) throw new Error(`The record of ${name} leaves out ${stray}`);
}
