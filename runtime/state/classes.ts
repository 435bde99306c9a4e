/** What a state keeps of a game's classes: their static fields, and how far each has been initialised. */
import { FINAL } from "../jvm/classfile/class-file.ts";
import { GameClass } from "../jvm/linker/game-class.ts";
import type { Loader } from "../jvm/linker/loader.ts";
import { expect } from "./graph.ts";
import { findClass } from "./java-names.ts";
import { gameFields } from "./layouts.ts";

export interface ClassState {
  readonly name: string;
  readonly progress: "waiting" | "ready" | "failed";
  /** By `name;descriptor`. */
  readonly statics: Readonly<Record<string, unknown>>;
  /**
   * A letter for each method: whether the compiler took it to be able to pause (`y` or `n`), or was not yet asked. Where
   * calls nest very deeply the answer depends on the order of asking, and a call of such a method costs time. A compiler
   * that does not ask may ignore this.
   */
  readonly pauses: string;
}

type StaticField = [key: string, holder: Record<string, unknown>, property: string];

const staticFields = new WeakMap<GameClass, StaticField[]>();

export function describeClasses(loader: Loader): ClassState[] {
  return loader.loaded.map((type) => {
    const statics: Record<string, unknown> = {};
    for (const [key, holder, property] of staticsOf(type)) statics[key] = holder[property];
    let pauses = "";
    for (const { suspends } of type.methods.values()) pauses += suspends === undefined ? "-" : suspends ? "y" : "n";
    return { name: type.name, progress: progressOf(type), statics, pauses };
  });
}

/** Comes before anything is compiled, since code leaves out the check of a class that is ready. */
export function prepareClass({ name, progress, pauses }: Omit<ClassState, "statics">): void {
  const type = findClass(name);
  expect(type instanceof GameClass, `${name} is not the game's`);
  type.ready = progress === "ready";
  type.pending = !type.ready;
  type.failed = progress === "failed";
  [...type.methods.values()].forEach((method, i) => {
    if (pauses[i] === "y" || pauses[i] === "n") method.suspends ??= pauses[i] === "y";
  });
}

export function restoreStatics({ name, statics }: ClassState): void {
  for (const [key, holder, property] of staticsOf(findClass(name) as GameClass)) {
    if (statics[key] !== undefined) holder[property] = statics[key];
  }
}

/** Changes whenever code that was compiled after it would be wrong for a state from before it. */
export function codeStamp(loader: Loader): string {
  return loader.loaded.map((type) => progressOf(type)[0]).join("");
}

function progressOf({ ready, failed }: GameClass): ClassState["progress"] {
  return ready ? "ready" : failed ? "failed" : "waiting";
}

/** Constants are left out, since the class file has them. */
function staticsOf(type: GameClass): StaticField[] {
  if (!staticFields.has(type)) {
    const varying = gameFields(type, true, ({ flags, constant }) => !(flags & FINAL && constant));
    const start = type.name.length + 1;
    staticFields.set(
      type,
      varying.map(([stored, property, holder]) => [stored.slice(start), holder?.(), property] as StaticField),
    );
  }
  return staticFields.get(type) as StaticField[];
}
