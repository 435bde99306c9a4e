/** The API's classes, made from their descriptions once for the whole process. */
import type { JavaClass } from "../machine/java-class.ts";
import { apiClasses, arrayClassOf, type Primitive, primitiveArrayClass } from "../machine/types.ts";

/** Every class of the API by its full name, also those that no game can name. */
export const allApiClasses = new Map<string, JavaClass>();

/** Every class of the API that an object can have, the hidden ones too. */
export const apiInstanceClasses: JavaClass[] = [];

/** The packages whose classes a key spells by their simple names. No two of their classes share one. */
const SHORT_PACKAGES = ["java/lang/", "java/util/", "java/io/"];

export function apiSubtypesOf(type: JavaClass): JavaClass[] {
  return type.isArray ? [type] : apiInstanceClasses.filter((candidate) => candidate.isSubtypeOf(type));
}

/** A class of the API as a key spells it: `<String>`, or `Ljavax/microedition/lcdui/Image;`. */
export function spell(name: string): string {
  const start = name.lastIndexOf("/") + 1;
  return SHORT_PACKAGES.includes(name.slice(0, start)) ? `<${name.slice(start)}>` : `L${name};`;
}

/** A class file's descriptor as a key spells it. */
export function shorten(descriptor: string): string {
  return descriptor
    .replace(/L([^;]*);/g, (whole, name) => (apiClasses.has(name) ? spell(name) : whole))
    .replace(/\)V$/, ")");
}

/** What tells a method from the others of its class, and is the same in every method that overrides it. */
export function methodKey(name: string, descriptor: string): string {
  return name + shorten(descriptor);
}

/** The class of the API that a reference type in a key names. */
export function classNamed(type: string): JavaClass {
  if (type[0] === "[") {
    return type.length === 2 ? primitiveArrayClass(type[1] as Primitive) : arrayClassOf(classNamed(type.slice(1)));
  }
  const name = type.slice(1, -1);
  const names = type[0] === "L" ? [name] : SHORT_PACKAGES.map((prefix) => prefix + name);
  return names.map((full) => allApiClasses.get(full)).find(Boolean) as JavaClass;
}
