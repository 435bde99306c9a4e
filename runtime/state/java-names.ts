/** Finds the classes and methods that a state names. */
import { allApiClasses, shorten } from "../jvm/bindings/registry.ts";
import { running } from "../jvm/linker/loader.ts";
import { JavaClass } from "../jvm/machine/java-class.ts";
import type { Method } from "../jvm/machine/members.ts";
import { expect } from "./graph.ts";

export function findClass(name: string): JavaClass {
  const found = running().loader.find(name);
  const type = found instanceof JavaClass ? found : allApiClasses.get(name);
  expect(type, `it has a ${name}, which this phone lacks`);
  return type;
}

/** A method's name and descriptor. */
export function signatureOf({ info, key }: Method): string {
  return info ? info.name + info.descriptor : key;
}

export function findMethod(owner: string, signature: string): Method {
  const method = findClass(owner).methods.get(shorten(signature));
  expect(method, `it is in ${owner}.${signature}, which the game lacks`);
  return method;
}
