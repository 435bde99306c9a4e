/** The setup for calls that need no running phone, such as measuring text while a module loads or from a test. */
import { Phone } from "../../kernel/phone.ts";
import { DEFAULT_SETUP, type Setup } from "../../kernel/setup.ts";

/** The running phone's setup, or else the default one. */
export function currentSetup(): Setup {
  return Phone.currentOrNull?.setup ?? DEFAULT_SETUP;
}

/** False in a replay or a state of the first revision, which needs the callbacks and the pixels that it had then. */
export function isRevised(): boolean {
  return currentSetup().revision > 1;
}
