/** The class files in a suite. */
import { FormatError } from "../../formats/format-error.ts";
import type { Suite } from "../../formats/suite.ts";
import { type ClassFile, parseClass } from "./class-file.ts";
import { dotted } from "./descriptor.ts";

const SUFFIX = ".class";
/** Far beyond any real program, and low enough that walking a hierarchy is never slow. */
export const MAX_SUPERTYPES = 256;

/** What the JVM needs of a suite. */
export type ClassSource = Pick<Suite, "entries" | "entry">;

export function classNames({ entries }: ClassSource): string[] {
  return entries.filter((path) => path.endsWith(SUFFIX)).map((path) => path.slice(0, -SUFFIX.length));
}

/** Parses one class of a suite. Null if there is none of that name. */
export function readClass(source: ClassSource, name: string): ClassFile | null {
  const bytes = source.entry(name + SUFFIX);
  const file = bytes && parseClass(bytes);
  if (file && file.name !== name) throw new FormatError(`it holds the class ${dotted(file.name)}`);
  return file;
}
