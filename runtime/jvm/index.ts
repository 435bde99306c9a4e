/** The JVM: runs a `.jar`'s MIDlet on the same API classes that TypeScript games use. */
import type { Suite } from "../formats/suite.ts";
import { Phone } from "../kernel/phone.ts";
import type { Task } from "../kernel/task.ts";
import type { MIDlet } from "../midp/midlet/midlet.ts";
import { installApi } from "./bindings/install.ts";
import { instantiate } from "./library/lang/class.ts";
import { type ClassSource, Loader, running } from "./linker/loader.ts";
import { findMidlet } from "./linker/main-class.ts";
import { Unresolved } from "./linker/unresolved.ts";
import { addRoot } from "./machine/heap.ts";

/** Makes the MIDlet that `setup.midlet` picks. It runs on one of the phone's threads, since a constructor may wait. */
export function* createMidlet(suite: Suite): Task<MIDlet> {
  const loader = boot(suite);
  const type = findMidlet(suite, loader, Phone.current.setup.midlet);
  if (type instanceof Unresolved) throw type.throwable();
  const midlet = yield* instantiate(type);
  addRoot(midlet);
  return midlet as MIDlet;
}

/** Gives the current phone a JVM for these classes. */
export function boot(classes: ClassSource): Loader {
  installApi();
  running().loader = new Loader(classes);
  return running().loader;
}

/** Throws a FormatError if the suite has no such MIDlet, or its class is damaged. It needs no phone and runs no code. */
export function checkSuite(suite: Suite, midlet = 1): void {
  installApi();
  findMidlet(suite, new Loader(suite), midlet);
}
