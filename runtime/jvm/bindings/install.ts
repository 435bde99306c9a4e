/** Builds the API's classes from their descriptions, and marks each TypeScript prototype with its Java class. */
import { JAVA_IO } from "../library/io/index.ts";
import { JAVA_LANG } from "../library/lang/index.ts";
import { JAVA_UTIL } from "../library/util/index.ts";
import type { JavaClass } from "../machine/java-class.ts";
import { apiClasses } from "../machine/types.ts";
import { ApiClass } from "./api-class.ts";
import { LCDUI } from "./lcdui.ts";
import { apiInstanceClasses, bySimpleName, optionalPackages } from "./registry.ts";
import { SERVICES } from "./services.ts";
import { type ClassSpec, type Packages, words } from "./spec.ts";
import { throwablePackages } from "./throwables.ts";

/** Does nothing after the first call. */
export function installApi(): void {
  if (apiClasses.size > 0) return;
  const packages: Packages[] = [
    JAVA_LANG,
    JAVA_UTIL,
    JAVA_IO,
    LCDUI,
    SERVICES,
    ...optionalPackages,
    ...throwablePackages(),
  ];
  const specs = new Map<string, [name: string, spec: ClassSpec]>();
  const simpleNames = new Map<unknown, string>();
  for (const [prefix, classes] of packages.flatMap((group) => Object.entries(group))) {
    for (const [simpleName, spec] of Object.entries(classes)) {
      specs.set(simpleName, [`${prefix}/${simpleName}`, spec]);
      if (spec.kind !== "interface") simpleNames.set(spec.type, simpleName);
    }
  }

  const parentOf = (type: object | null): string => {
    const parent = type && Object.getPrototypeOf(type);
    return parent ? (simpleNames.get(parent) ?? parentOf(parent)) : "Object";
  };
  const define = (simpleName: string): JavaClass => {
    const known = bySimpleName.get(simpleName);
    if (known) return known;
    const [name, spec] = specs.get(simpleName) as [string, ClassSpec];
    const { type, kind } = spec;
    const parent = simpleName === "Object" ? null : define(parentOf(kind === "interface" ? null : (type ?? null)));
    const javaClass = new ApiClass(name, spec, parent, words(spec.implements).map(define));
    bySimpleName.set(simpleName, javaClass);
    if (kind !== "hidden") apiClasses.set(name, javaClass);
    if (type) {
      const $class = kind === "interface" ? new ApiClass(`${name}Impl`, { type }, parent, [javaClass]) : javaClass;
      Object.defineProperty(type.prototype, "$class", { value: $class, writable: true, configurable: true });
      apiInstanceClasses.push($class);
    }
    return javaClass;
  };
  for (const simpleName of specs.keys()) define(simpleName);
}
