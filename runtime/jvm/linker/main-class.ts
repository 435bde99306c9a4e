/** Finds the class that a suite starts with, and refuses one that is damaged. */
import { FormatError } from "../../formats/format-error.ts";
import type { Suite } from "../../formats/suite.ts";
import { dotted } from "../classfile/descriptor.ts";
import { analyseFlow } from "../compile/flow.ts";
import type { JavaClass } from "../machine/java-class.ts";
import { GameClass } from "./game-class.ts";
import { classNames, type Loader } from "./loader.ts";
import { Unresolved } from "./unresolved.ts";

/** The suite's `number`th MIDlet. It is Unresolved if it extends or implements something that the phone lacks. */
export function findMidlet(suite: Suite, loader: Loader, number: number): JavaClass | Unresolved {
  const refuse = (problem: string): FormatError => new FormatError(`${suite.fileName} cannot start: ${problem}.`);
  const base = loader.load("javax/microedition/midlet/MIDlet");
  const names = classNames(suite);
  const listed = suite.midlets[number - 1]?.className.replace(/\./g, "/") ?? "";
  const name = names.includes(listed) ? listed : names.find((other) => other.toLowerCase() === listed.toLowerCase());
  let type = name === undefined ? undefined : loader.find(name);
  if (type instanceof Unresolved) {
    if (type.missing === null) throw refuse(`its main class ${type.message}. Download it again`);
    return type;
  }
  if (!type?.isSubtypeOf(base) || !type.isConcrete) {
    // The manifest is empty or wrong.
    const found = loader.instantiable(base);
    type = found[number <= suite.midlets.length && number > found.length ? 0 : number - 1];
    if (!type && found.length > 0)
      throw refuse(`it has no MIDlet ${number}, only ${suite.midlets.length || found.length}`);
    if (!type)
      throw refuse(
        listed ? `its main class ${dotted(listed)} is ${name ? "not a MIDlet" : "absent"}` : "it has no MIDlet",
      );
  }
  for (let part: JavaClass | null = type; part instanceof GameClass; part = part.parent) {
    try {
      part.file.pool.references();
      for (const { code } of part.file.methods) if (code) analyseFlow(code);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      throw refuse(`its main class ${dotted(part.name)} is damaged: ${error.message}. Download it again`);
    }
  }
  if (!type.methods.has("<init>()"))
    throw refuse(`its main class ${dotted(type.name)} has no constructor without arguments`);
  return type;
}
