/** Builds the API's classes from their descriptions, and marks each TypeScript prototype with its Java class. */
import type { JavaClass } from "../machine/java-class.ts";
import { apiClasses } from "../machine/types.ts";
import { loadedApis } from "./api.ts";
import { ApiClass } from "./api-class.ts";
import { ClassTable } from "./class-table.ts";
import { coreApi } from "./core-api.ts";
import { allApiClasses, apiInstanceClasses, spell } from "./registry.ts";
import { words } from "./spec.ts";

/** Installs the APIs that have loaded. Does nothing after the first call. */
export function installApi(): void {
  if (apiClasses.size > 0) return;
  const table = new ClassTable([coreApi(), ...loadedApis]);

  const define = (name: string): JavaClass => {
    const known = allApiClasses.get(name);
    if (known) return known;
    const described = table.byName.get(name);
    if (!described) throw new Error(`No API that has loaded describes ${name}`);
    const { type, kind } = described.spec;
    const parent = name === "java/lang/Object" ? null : define(table.parentOf(described));
    const interfaces = words(described.spec.implements).map((other) => define(table.resolve(other, described)));
    const qualify = (text: string): string =>
      text.replace(/<(?!init>)([^>]+)>/g, (_, other) => spell(table.resolve(other, described)));
    const javaClass = new ApiClass(described, qualify, parent, interfaces);
    allApiClasses.set(name, javaClass);
    if (kind !== "hidden") apiClasses.set(name, javaClass);
    if (type) {
      const implementation = { ...described, name: `${name}Impl`, spec: { type } };
      const $class = kind === "interface" ? new ApiClass(implementation, qualify, parent, [javaClass]) : javaClass;
      Object.defineProperty(type.prototype, "$class", { value: $class, writable: true, configurable: true });
      allApiClasses.set($class.name, $class);
      apiInstanceClasses.push($class);
    }
    return javaClass;
  };
  for (const name of table.byName.keys()) define(name);
}
