/** Describes System and Runtime. */
import { PrintStream } from "../../../java/io/print-stream.ts";
import { identityHashCode } from "../../../java/lang/object-methods.ts";
import { Runtime } from "../../../java/lang/runtime.ts";
import { System } from "../../../java/lang/system.ts";
import { running } from "../../linker/loader.ts";
import { arraycopy } from "../../machine/arrays.ts";
import { settle } from "../../machine/cpu.ts";
import { doubleToLong } from "../../machine/numbers.ts";
import type { Reference } from "../../machine/types.ts";
import type { ClassSpec } from "../spec.ts";
import { bindLibrary } from "./bind-library.ts";
import { intern, type JavaString } from "./string.ts";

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

export const SYSTEM: ClassSpec = {
  type: System,
  kind: "final",
  constants: {
    get out(): PrintStream {
      return PrintStream.out;
    },
    get err(): PrintStream {
      return PrintStream.err;
    },
  },
  extras: {
    "arraycopy(<Object>I<Object>II)": arraycopy,
    "identityHashCode(<Object>)I": (object: Reference | null): number => (object ? identityHashCode(object) : 0),
    "getProperty(<String>)<String>": getProperty,
    "exit(I)": (): void => Runtime.getRuntime().exit(),
    "gc()": gc,
    "currentTimeMillis()J"(): number {
      settle();
      return doubleToLong(System.currentTimeMillis());
    },
  },
};

export const RUNTIME: ClassSpec = {
  type: Runtime,
  bind: bindLibrary,
  methods: "exit(I) freeMemory()J totalMemory()J",
  statics: "getRuntime()<Runtime>",
  extras: { prototype: { "gc()": gc } },
};
