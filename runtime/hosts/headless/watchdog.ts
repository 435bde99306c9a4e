/** Plays spells flat out, and breaks into game code that does not return. */
import { url as debuggerUrl } from "node:inspector";
import { createContext, Script } from "node:vm";
import type { Phone } from "../../kernel/phone.ts";
import { SPELL_MS, type Spells } from "./script-clock.ts";

/** How long game code may keep the kernel waiting. */
export const HANG_MS = 5000;
/** Bytecode is pre-empted, so only a fault of the runtime can hang a `.jar`. One step of a very large one may be slow. */
export const JAR_HANG_MS = 60_000;

const context = createContext({ spell: null });
const playSpell = new Script("spell()");

/**
 * Null if the game hung, after which the phone must not be run again. The timeout starts afresh with each spell, so only
 * a single long step can reach it, and no more often, since each costs a thread.
 */
export function playWatched<Result>(phone: Phone, spells: Spells<Result>, hangMs: number): { value: Result } | null {
  // A debugger that has paused is no hang.
  const timeout = debuggerUrl() ? undefined : hangMs + SPELL_MS;
  context.spell = (): unknown => spells.next();
  // A timeout skips `finally` blocks, so the current phone is put back from outside it.
  return phone.enter(() => {
    try {
      for (;;) {
        const last: IteratorResult<void, Result> = playSpell.runInContext(context, { timeout });
        if (last.done) return last;
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
      throw error;
    }
  });
}
