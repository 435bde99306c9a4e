/**
 * Records: what a save state keeps of each class of the runtime, under names that do not change when the code does.
 * They stand in a `records.ts` beside the classes, so that a game which has no states downloads none of them.
 */

/** What a record's `save` gave, with every reference restored. */
// biome-ignore lint/suspicious/noExplicitAny: a state is data from a file, and each record knows its own.
export type Saved = Readonly<Record<string, any>>;

export interface ClassRecord<Instance> {
  /** Raise it when the fields change, and let `restored` bring older ones up to date. It starts at 1. */
  readonly version?: number;
  /** Each of the class's own fields, with its name in a state, or null for one that `make` or `restored` sets. */
  readonly fields?: Readonly<Record<string, string | null>>;
  /** Each of its methods that is ever put in a `Call`, with its name in a state. */
  readonly steps?: Readonly<Record<string, string>>;
  /** Its fields are not listed: `save` and `make` say all that there is to say. */
  readonly opaque?: boolean;
  /** Values to keep that are not fields as they stand. It gives the same keys every time, and changes nothing for the game. */
  save?(object: Instance): Saved;
  /** Gives the object, where a bare one will not do. It is told only of the values that are not references. */
  make?(saved: Saved): Instance;
  /** Called when every object has its fields. `saved` has them by their stored names, and `version` is the state's. */
  restored?(object: Instance, saved: Saved, version: number): void;
  /** Called after that, if the phone is to be seen and heard: it tells the host of what is under way, such as a sound. */
  awake?(object: Instance, saved: Saved): void;
}

export interface NamedRecord extends ClassRecord<object> {
  readonly name: string;
  readonly prototype: object;
}

/** What becomes of one of a phone's `perPhone` values. */
export interface SlotRecord {
  /** Null if it is not kept. */
  readonly name: string | null;
  /** Compiled code holds on to it, so it goes wherever that code goes. This forgets what the last phone did to it. */
  handOver?(value: never): void;
}

/** Things and their names, both ways. */
class Names<Thing> {
  readonly #things = new Map<string, Thing>();
  readonly #names = new Map<unknown, string>();

  add(name: string, thing: Thing, key: unknown = thing): void {
    if (this.#things.has(name) || this.#names.has(key)) throw new Error(`${name} is recorded twice`);
    this.#things.set(name, thing);
    this.#names.set(key, name);
  }

  named(name: string): Thing | undefined {
    return this.#things.get(name);
  }

  nameOf(key: unknown): string | undefined {
    return this.#names.get(key);
  }
}

export const records = new Names<NamedRecord>();
export const constants = new Names<object>();
export const functions = new Names<unknown>();
export const slots = new Map<() => unknown, SlotRecord>();

/** Declares a class's record. Its subclasses have records of their own for the fields that they add. */
export function record<Instance extends object>(
  name: string,
  type: { prototype: Instance },
  spec: ClassRecord<Instance> = {},
): void {
  records.add(name, { ...spec, name, prototype: type.prototype } as NamedRecord, type.prototype);
}

/** Fields or steps whose names in a state are their names in the code. The build shortens `_` and `$` names, so not those. */
export function same(names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, name]));
}

/** Keeps a `perPhone` value under a name, or with null, says that it need not be kept. */
export function recordSlot<Value>(name: string | null, get: () => Value, handOver?: (value: Value) => void): void {
  slots.set(get, { name, handOver: handOver as SlotRecord["handOver"] });
}

/** Names objects that every phone shares, such as `AlertType.INFO`. A state holds the name alone. */
export function recordConstants(named: Readonly<Record<string, object>>): void {
  for (const [name, constant] of Object.entries(named)) constants.add(name, constant);
}

/** Names the plain functions that are ever put in a `Call`. */
export function recordFunctions(named: Readonly<Record<string, unknown>>): void {
  for (const [name, code] of Object.entries(named)) functions.add(name, code);
}

/** The records of a prototype and of those above it, from the root down. */
export function lineageOf(prototype: object | null): NamedRecord[] {
  if (!prototype) return [];
  const own = records.named(records.nameOf(prototype) ?? "");
  return [...lineageOf(Object.getPrototypeOf(prototype)), ...(own ? [own] : [])];
}
