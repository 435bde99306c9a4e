/** The API's classes, made from their descriptions once for the whole process. */
import type { JavaClass } from "../machine/java-class.ts";
import { apiClasses, arrayClassOf, type Primitive, primitiveArrayClass } from "../machine/types.ts";
import type { Packages } from "./spec.ts";

/** The descriptions that the parts which have loaded add. */
export const optionalPackages: Packages[] = [];
/** The API's classes by simple name. */
export const bySimpleName = new Map<string, JavaClass>();
/** Every class of the API that an object can have, the hidden ones too. */
export const apiInstanceClasses: JavaClass[] = [];

export function apiSubtypesOf(type: JavaClass): JavaClass[] {
  return type.isArray ? [type] : apiInstanceClasses.filter((candidate) => candidate.isSubtypeOf(type));
}

/** A class file's descriptor in the spelling of the API's tables. */
export function shorten(descriptor: string): string {
  return descriptor
    .replace(/L([^;]*);/g, (whole, name: string) => (apiClasses.has(name) ? `<${name.replace(/.*\//, "")}>` : whole))
    .replace(/\)V$/, ")");
}

export function methodKey(name: string, descriptor: string): string {
  return name + shorten(descriptor);
}

/** The class that a reference type of the tables names. */
export function classNamed(type: string): JavaClass {
  if (type[0] !== "[") return bySimpleName.get(type.slice(1, -1)) as JavaClass;
  return type.length === 2 ? primitiveArrayClass(type[1] as Primitive) : arrayClassOf(classNamed(type.slice(1)));
}
