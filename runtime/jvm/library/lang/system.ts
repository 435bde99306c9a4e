/** java.lang.System, Runtime and the weak references. */

import { System } from "../../../java/lang/system.ts";
import { SecurityException } from "../../../java/lang/throwable.ts";
import { perPhone } from "../../../kernel/phone.ts";
import { running } from "../../linker/loader.ts";
import { arraycopy } from "../../machine/arrays.ts";
import { settle } from "../../machine/cpu.ts";
import { doubleToLong } from "../../machine/numbers.ts";
import { exception } from "../../machine/throwing.ts";
import type { Reference } from "../../machine/types.ts";
import { PrintStream } from "../io/print-stream.ts";
import { now } from "../util/date.ts";
import { identityHashCode } from "./object.ts";
import { intern, type JavaString } from "./string.ts";

/** What a game is told. It never changes, so a game that sizes its caches by it behaves the same on every run. */
const TOTAL_MEMORY = 8 << 20;
const FREE_MEMORY = 6 << 20;

const shared = perPhone(() => ({
  out: PrintStream.toLog(System.out),
  err: PrintStream.toLog(System.err),
  runtime: new Runtime(),
}));

function exit(): never {
  throw exception(SecurityException, "A MIDlet ends with notifyDestroyed, not exit");
}

/** The optional APIs add their own properties to the phone's. */
function getProperty(key: JavaString | null): JavaString | null {
  const text = key?.text ?? null;
  const added = running().loader.apis.flatMap((api) => Object.entries(api.properties ?? {}));
  const value = System.getProperty(text as string) ?? added.find(([name]) => name === text)?.[1];
  return value === undefined ? null : intern(value);
}

function gc(): void {
  System.gc();
  settle();
}

export const SYSTEM = {
  get out(): PrintStream {
    return shared().out;
  },
  get err(): PrintStream {
    return shared().err;
  },
  "arraycopy(<Object>I<Object>II)": arraycopy,
  "identityHashCode(<Object>)I": (object: Reference | null): number => (object ? identityHashCode(object) : 0),
  "getProperty(<String>)<String>": getProperty,
  "exit(I)": exit,
  "gc()": gc,
  "currentTimeMillis()J": (): number => doubleToLong(now()),
};

export class Runtime {
  static "getRuntime()<Runtime>" = (): Runtime => shared().runtime;

  "totalMemory()J"(): number {
    return doubleToLong(TOTAL_MEMORY);
  }

  "freeMemory()J"(): number {
    return doubleToLong(FREE_MEMORY);
  }

  "gc()"(): void {
    gc();
  }

  "exit(I)"(): void {
    exit();
  }
}

/** A run must not depend on the engine's collector, so a weak reference holds on until it is cleared. */
export class JavaReference {
  protected referent: Reference | null = null;

  "get()<Object>"(): Reference | null {
    return this.referent;
  }

  "clear()"(): void {
    this.referent = null;
  }
}

export class WeakReference extends JavaReference {
  "<init>(<Object>)"(referent: Reference | null): void {
    this.referent = referent;
  }
}
