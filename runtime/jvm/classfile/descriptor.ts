/** Type descriptors, and the five kinds of value that bytecode tells apart. */

/** An int (or anything narrower), a long, a float, a double or a reference. */
export type Kind = "I" | "J" | "F" | "D" | "A";

/** The kinds in the order of an instruction family's members. */
export const KINDS: readonly Kind[] = ["I", "J", "F", "D", "A"];

export interface Signature {
  readonly parameters: readonly string[];
  /** Empty for `void`. */
  readonly result: string;
}

const TYPE = String.raw`\[{0,255}(?:[BCDFIJSZ]|L[^;.[]+;)`;
export const FIELD_DESCRIPTOR = new RegExp(`^${TYPE}$`);
export const METHOD_DESCRIPTOR = new RegExp(String.raw`^\((?:${TYPE}){0,255}\)(?:V|${TYPE})$`);

/** Splits a method descriptor, in the class file's spelling or the API tables' (`(<String>I)Z`). */
export function parseSignature(descriptor: string): Signature {
  const tokens: string[] = descriptor.match(/\[*(?:L[^;]*;|<\w+>|[A-Z])|\)/g) ?? [];
  const close = tokens.indexOf(")");
  const result = tokens[close + 1] ?? "V";
  return { parameters: tokens.slice(0, close), result: result === "V" ? "" : result };
}

export function kindOf(type: string): Kind {
  if (type.length > 1) return "A";
  return "JFD".includes(type) ? (type as Kind) : "I";
}

/** Whether a value takes two slots of the stack or the locals. */
export function isWide(kind: Kind): boolean {
  return kind === "J" || kind === "D";
}

/** `java/lang/String` as `java.lang.String`. */
export function dotted(name: string): string {
  return name.replace(/\//g, ".");
}
