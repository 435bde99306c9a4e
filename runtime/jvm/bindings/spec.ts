/**
 * How a class of the API is described to the JVM.
 *
 * A list of members has them separated by spaces. A method is its name and descriptor, in which a class is written
 * `<SimpleName>` and `void` is left out: `drawString(<String>III) getFont()<Font>`.
 * As in Java, a simple name is first looked for in the same package; then in the same API; then in the APIs that it
 * needs, `java.*`, `lcdui` and `midlet`. Any class may be written in full: `<javax/microedition/lcdui/Image>`.
 *
 * A listed method is bound to the TypeScript method of that name, and its values are converted. A class may instead
 * have a method whose own name is such a key; that one takes and returns Java's values as they are.
 * The superclass is the nearest one of `type` that is described, and the constants are `type`'s static properties.
 */
import type { Callable, Method } from "../machine/members.ts";

export interface ClassSpec {
  /** For an interface, the class that implements it in TypeScript, if there is one. */
  readonly type?: { readonly prototype: object };
  /** A `hidden` class has instances, but no game can name it. */
  readonly kind?: "interface" | "abstract" | "final" | "hidden";
  readonly implements?: string;
  /** Instance methods and constructors. */
  readonly methods?: string;
  readonly statics?: string;
  /** Methods that the API calls, and whose overrides must answer at once. Every overload of the name is here. */
  readonly hooks?: string;
  /** Methods that the API calls and drives as a Task, so that an override may wait. */
  readonly callbacks?: string;
  /** Methods that only a game implements, and only Java code calls. */
  readonly abstracts?: string;
  /** Which of all these may make their caller wait. */
  readonly blocking?: string;
  /** Which read from a stream, and so wait if it is an `Inflow` that has too little. They must be safe to call again. */
  readonly reads?: string;
  /** The cost of a call: the pixels and bytes that it adds to `work` take the phone's time. Without this it is free. */
  readonly chargesWork?: boolean;
  /** Its methods read the clock, which must first catch up with the bytecode that has run. */
  readonly readsClock?: boolean;
  /** Makes the code of the listed methods, in place of `bindMethod`. */
  readonly bind?: (method: Method, spec: ClassSpec) => Callable;
  /** Instance fields, as `name:descriptor`, or `name:descriptor:property` where the property's name differs. */
  readonly fields?: string;
  /** More methods named by keys, for a class that is not the JVM's own. */
  readonly extras?: object;
  /** The constants, where they are not `type`'s. */
  readonly constants?: object;
}

/** Classes by their simple names, under their packages' names. */
export type Packages = Readonly<Record<string, Readonly<Record<string, ClassSpec>>>>;

export function words(list = ""): string[] {
  return list.match(/\S+/g) ?? [];
}
