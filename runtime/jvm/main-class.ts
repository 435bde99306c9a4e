/** Finds the class that a suite starts with, and refuses one that is damaged. The page can import this by itself. */
import { FormatError } from "../formats/format-error.ts";
import type { Suite } from "../formats/suite.ts";
import { ABSTRACT, type ClassFile } from "./classfile/class-file.ts";
import { dotted } from "./classfile/descriptor.ts";
import { classNames, MAX_SUPERTYPES, readClass } from "./classfile/suite-classes.ts";
import { analyseFlow } from "./compile/flow.ts";

export const MIDLET = "javax/microedition/midlet/MIDlet";
/** A class that extends anything else of the standard API is no MIDlet. One that extends a stranger may be. */
const STANDARD = /^(java|javax\/microedition\/(lcdui|rms|media)|com\/nokia\/mid)\//;

/**
 * The name, with slashes, of the suite's `midlet`th MIDlet. It needs no phone and runs no code, so a host calls it
 * before starting. Throws a FormatError if there is no such MIDlet, or its class is damaged.
 */
export function checkSuite(suite: Suite, midlet = 1): string {
  const refuse = (problem: string): FormatError => new FormatError(`${suite.fileName} cannot start: ${problem}.`);
  const files = new Map<string, ClassFile | null>();
  const lineageOf = (name: string): ClassFile[] => {
    const lineage: ClassFile[] = [];
    for (let next = name; next !== MIDLET; next = lineage[lineage.length - 1].parent) {
      if (!files.has(next)) files.set(next, readClass(suite, next));
      const file = files.get(next);
      if (!file) break;
      if (lineage.push(file) > MAX_SUPERTYPES) throw new FormatError("its superclasses never end");
    }
    return lineage;
  };
  const check = (name: string): boolean => {
    try {
      return checkLineage(lineageOf(name));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      throw refuse(
        `its main class ${dotted(name)} is damaged: ${error.message.replace(/\..*/, "")}. Download it again`,
      );
    }
  };

  const names = classNames(suite);
  const listed = suite.midlets[midlet - 1]?.className.replace(/\./g, "/") ?? "";
  const name = names.includes(listed) ? listed : names.find((other) => other.toLowerCase() === listed.toLowerCase());
  if (name !== undefined && check(name)) return name;

  // The manifest is empty or wrong.
  const found = names.filter((other) => isMidlet(() => lineageOf(other)));
  const count = suite.midlets.length || found.length;
  if (count > 0 && midlet > count) throw refuse(`there is no MIDlet ${midlet}, since it has ${count}`);
  const chosen = found[midlet - 1] ?? found[0];
  if (chosen !== undefined && check(chosen)) return chosen;
  throw refuse(listed ? `its main class ${dotted(listed)} is ${name ? "not a MIDlet" : "absent"}` : "it has no MIDlet");
}

/** Whether the class may be a MIDlet. Throws if it or one of its superclasses is damaged. */
function checkLineage(lineage: readonly ClassFile[]): boolean {
  if (lineage.length === 0 || lineage[0].flags & ABSTRACT || STANDARD.test(lineage[lineage.length - 1].parent))
    return false;
  for (const { pool, methods } of lineage) {
    pool.references();
    for (const { code } of methods) if (code) analyseFlow(code);
  }
  if (lineage[0].methods.some(({ name, descriptor }) => name === "<init>" && descriptor === "()V")) return true;
  throw new FormatError("it has no constructor without arguments");
}

function isMidlet(read: () => readonly ClassFile[]): boolean {
  try {
    const lineage = read();
    return lineage[lineage.length - 1]?.parent === MIDLET && !(lineage[0].flags & ABSTRACT);
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}
