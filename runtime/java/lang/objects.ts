/** The methods of java.lang.Object, as functions, since TypeScript's objects lack them. */
import { nonNull } from "./client.ts";
import { areEqual, className, defaultText, hashOf, identityHashCode, textOf } from "./object-methods.ts";

/**
 * `equals`, `hashCode` and `toString` of any value. Each calls the object's own method of that name if it has one, and
 * throws NullPointerException for null. A string, a number, a bigint or a boolean acts as its Java class would.
 */
export class Objects {
  /** `a.equals(b)`. By default, whether they are the same object. */
  static equals(a: unknown, b: unknown): boolean {
    return areEqual(nonNull(a), b);
  }

  /** `object.hashCode()`. By default, its `identityHashCode`. */
  static hashCode(object: unknown): number {
    return hashOf(nonNull(object));
  }

  /** `object.toString()`. By default, its `identityString`. */
  static toString(object: unknown): string {
    return textOf(nonNull(object));
  }

  /** `System.identityHashCode`: a number that an object keeps for life, and that is the same in every run. 0 for null. */
  static identityHashCode(object: unknown): number {
    if (object == null) return 0;
    return Object(object) === object ? identityHashCode(object) : hashOf(object);
  }

  /** What `super.toString()` gives in a class that extends Object: the class's name, `@`, and the hash code in hex. */
  static identityString(object: object): string {
    return defaultText(className(nonNull(object).constructor), hashOf(object));
  }

  /** The name of a class in Java: its static `javaName` if it has one, since packing shortens the names of classes. */
  static className(type: { readonly name: string; readonly javaName?: string }): string {
    return className(type);
  }
}
