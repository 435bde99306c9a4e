/** java.lang.Runtime. */
import { Phone, perPhone } from "../../kernel/phone.ts";
import { exception } from "./client.ts";
import { System } from "./system.ts";
import { SecurityException } from "./throwable.ts";

const FREE_SHARE = 3 / 4;

/** @internal */
export const theRuntime = perPhone(() => new Runtime());

/** The phone's memory. Its figures never change, so a game that sizes its caches by them repeats. */
export class Runtime {
  /** The phone's one Runtime. */
  static getRuntime(): Runtime {
    return theRuntime();
  }

  /** The size of the handset's heap, in bytes. */
  totalMemory(): number {
    return Phone.current.setup.handset.heapSize;
  }

  /** Three quarters of `totalMemory`. */
  freeMemory(): number {
    return Math.floor(this.totalMemory() * FREE_SHARE);
  }

  /** The same as `System.gc`. */
  gc(): void {
    System.gc();
  }

  /** Also Java's `System.exit`. It always throws SecurityException, as MIDP says. */
  exit(_status?: number): void {
    throw exception(SecurityException, "A MIDlet ends with notifyDestroyed, not exit");
  }
}
