/** Runs a phone flat out, and breaks into game code that does not return. */
import { url as debuggerUrl } from "node:inspector";
import { createContext, Script } from "node:vm";
import type { Phone } from "../../kernel/phone.ts";

/** How long game code may keep the kernel waiting. */
export const HANG_MS = 5000;
/** Bytecode is pre-empted, so only a fault of the runtime can hang a `.jar`. One step of a very large one may be slow. */
export const JAR_HANG_MS = 60_000;
/** The timeout starts afresh this often, so that only a single long step can reach it. */
const SLICE_MS = 100;

const context = createContext({ slice: null });
const runSlice = new Script("slice()");

/** Like `phone.runUntil`. False if the game hung, after which the phone must not be run again. */
export function runWatched(phone: Phone, time: number, enough: () => boolean, hangMs = HANG_MS): boolean {
  // A debugger that has paused is no hang.
  if (debuggerUrl()) {
    phone.runUntil(time, enough);
    return true;
  }
  let more = true;
  context.slice = (): void => {
    const end = performance.now() + SLICE_MS;
    more = false;
    phone.runUntil(time, () => {
      if (enough()) return true;
      more = performance.now() > end;
      return more;
    });
  };
  // A timeout skips `finally` blocks, so the current phone is put back from outside it.
  return phone.enter(() => {
    try {
      while (more) runSlice.runInContext(context, { timeout: hangMs + SLICE_MS });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
      throw error;
    }
  });
}
