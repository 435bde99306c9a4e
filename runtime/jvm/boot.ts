/** Runs a `.jar`'s MIDlet on the same API classes that TypeScript games use. */

import type { Suite } from "../formats/suite.ts";
import { Phone } from "../kernel/phone.ts";
import { andThen, call } from "../kernel/routine.ts";
import type { Task } from "../kernel/task.ts";
import { schemes } from "../midp/io/schemes.ts";
import type { MIDlet } from "../midp/midlet/midlet.ts";
import { installApi } from "./bindings/install.ts";
import { instantiate } from "./bindings/java/class.ts";
import { BYTECODE } from "./bindings/java/client.ts";
import type { ClassSource } from "./classfile/suite-classes.ts";
import { Loader, running } from "./linker/loader.ts";
import { Unresolved } from "./linker/unresolved.ts";
import { addRoot } from "./machine/heap.ts";
import { classOf } from "./machine/types.ts";
import { checkSuite } from "./main-class.ts";

/** Makes the MIDlet that `setup.midlet` picks. It runs on one of the phone's threads, since a constructor may wait. */
export function createMidlet(suite: Suite): Task<MIDlet> {
  const type = boot(suite).find(checkSuite(suite, Phone.current.setup.midlet));
  if (type instanceof Unresolved) throw type.throwable();
  return andThen(instantiate(type, false), call(null, adoptMidlet));
}

export function adoptMidlet(midlet: MIDlet): MIDlet {
  // An empty method is a lone `return`.
  midlet._pauses = classOf(midlet).findMethod("pauseApp()")?.info?.code?.bytes.length !== 1;
  addRoot(midlet);
  return midlet;
}

/** Gives the current phone a JVM for these classes, or one that another phone has finished with. */
export function boot(classes: ClassSource, inherited?: Loader | null): Loader {
  installApi();
  const loader = inherited ?? new Loader(classes, Phone.current.setup);
  running().loader = loader;
  Phone.current._client = BYTECODE;
  for (const [scheme, open] of loader.apis.flatMap((api) => Object.entries(api.schemes ?? {})))
    schemes().set(scheme, open);
  return loader;
}
