/** Names the methods that Calls hold. Only a record's steps and a game's callbacks have names, so a state can call nothing else. */
import { ApiClass } from "../jvm/bindings/api-class.ts";
import { classOf } from "../jvm/machine/types.ts";
import { expect } from "./graph.ts";
import { functions, lineageOf } from "./record.ts";

/** For each prototype, the property of each name. */
const tables = new WeakMap<object, Map<string, string>>();

/** Null for a callback that the game's class lacks, whose call fails either way. */
export function nameStep(self: object | null, method: unknown): string | null {
  if (method === undefined) return null;
  const found = self && [...stepsOf(self)].find(([, property]) => Reflect.get(self, property) === method);
  const name = self ? found?.[0] : functions.nameOf(method);
  if (!name) throw new Error(`No record names the step ${String(method).slice(0, 80)}`);
  return name;
}

export function findStep(self: object | null, name: string | null): unknown {
  if (name === null) return undefined;
  const property = self && stepsOf(self).get(name);
  const method = self ? property && Reflect.get(self, property) : functions.named(name);
  expect(typeof method === "function", `it waits for ${name}, which this phone lacks`);
  return method;
}

function stepsOf(self: object): Map<string, string> {
  const prototype = Object.getPrototypeOf(self);
  if (!tables.has(prototype)) {
    const steps = lineageOf(prototype).flatMap(({ name, steps = {} }) =>
      Object.entries(steps).map(([property, stored]): [string, string] => [`${name}.${stored}`, property]),
    );
    const hooks = [...classOf(self).supertypes].flatMap((type) =>
      type instanceof ApiClass ? [...type.hooks.keys()] : [],
    );
    tables.set(prototype, new Map([...steps, ...hooks.map(({ name }): [string, string] => [name, name])]));
  }
  return tables.get(prototype) as Map<string, string>;
}
