/** What the page of `candybar dev` and the game's worker say to each other. */
import type { PhoneEvent } from "../../kernel/host.ts";

/** The worker's global function that a loop calls with its stack when it hangs. */
export const HANG_HOOK = "candybarHung";

/** An event, and the phone's time when it came. */
export type Stamped = readonly [at: number, event: PhoneEvent];

/** Where a run has got to. */
export interface Moment {
  readonly frames: number;
  readonly ms: number;
}

export interface DebugQuestions {
  /** Plays the events at their times and runs on to `ms`, flat out and in silence. */
  retrace(trail: { readonly events: readonly Stamped[]; readonly ms: number }): Promise<Moment>;
  /** Runs a frozen game on by so many frames. */
  step(frames: number): Moment;
}
