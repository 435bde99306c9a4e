/** Finds the class that a suite starts with, and refuses one that is damaged. The page can import this by itself. */

import { FormatError } from "../formats/format-error.ts";
import type { Suite } from "../formats/suite.ts";
import { ByteReader } from "./classfile/byte-reader.ts";
import { ABSTRACT, type ClassFile, STATIC } from "./classfile/class-file.ts";
import { ConstantPool } from "./classfile/constant-pool.ts";
import { dotted } from "./classfile/descriptor.ts";
import { classNames, MAX_SUPERTYPES, readClass } from "./classfile/suite-classes.ts";
import { analyseFlow } from "./compile/flow.ts";

export const MIDLET = "javax/microedition/midlet/MIDlet";
/** Where a class file's constants start, after its magic number and its version. */
const POOL_OFFSET = 8;
/** A class that extends anything else of the standard API is no MIDlet. One that extends a stranger may be. */
const STANDARD = /^(java|javax\/microedition\/(lcdui|rms|media)|com\/nokia\/mid)\//;

/** A host checks a suite before it starts it, and the search of a large one need not hold up the phone a second time. */
const midletsFound = new WeakMap<Suite, string[]>();

/**
 * The name, with slashes, of the suite's `midlet`th MIDlet. It needs no phone and runs no code, so a host calls it
 * before starting. Throws a FormatError if there is no such MIDlet, or its class is damaged.
 */
export function checkSuite(suite: Suite, midlet = 1): string {
  const refuse = (problem: string): FormatError => new FormatError(`${suite.fileName} cannot start: ${problem}.`);

  const lineageOf = (name: string): ClassFile[] => {
    const lineage: ClassFile[] = [];
    for (let next = name; next !== MIDLET; next = lineage[lineage.length - 1].parent) {
      const file = readClass(suite, next);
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
  const found = midletsFound.get(suite) ?? findMidlets(suite, names);
  midletsFound.set(suite, found);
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
  if (!declares(lineage[0], "<init>")) throw new FormatError("it has no constructor without arguments");
  const isWhole = lineage[lineage.length - 1].parent === MIDLET;
  if (isWhole && !lineage.some((file) => declares(file, "startApp")))
    throw new FormatError("it has no startApp method");
  return true;
}

function declares({ methods }: ClassFile, wanted: string): boolean {
  return methods.some(
    ({ name, descriptor, flags, code }) => name === wanted && descriptor === "()V" && code && !(flags & STATIC),
  );
}

/** The classes that descend from MIDlet and are not abstract. It reads each class only as far as its parent's name. */
function findMidlets(suite: Suite, names: readonly string[]): string[] {
  const heads = new Map<string, { flags: number; parent: string }>();
  for (const name of names) {
    try {
      const reader = new ByteReader(suite.entry(`${name}.class`) as Uint8Array, POOL_OFFSET);
      const pool = new ConstantPool(reader);
      const [flags, self, parent] = reader.list(() => reader.u2(), 3);
      if (pool.className(self) === name) heads.set(name, { flags, parent: pool.className(parent) });
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  const descends = (name = "", depth = 0): boolean =>
    name === MIDLET || (name !== "" && depth < MAX_SUPERTYPES && descends(heads.get(name)?.parent, depth + 1));
  const midlets = [...heads].filter(([, { flags, parent }]) => !(flags & ABSTRACT) && descends(parent));
  // A MIDlet that another extends is a library's frame for it, and so comes last.
  const parents = new Set([...heads.values()].map(({ parent }) => parent));
  return midlets.map(([name]) => name).sort((a, b) => Number(parents.has(a)) - Number(parents.has(b)));
}
