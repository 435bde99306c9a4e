/** What the page of `candybar dev` and the game's worker say to each other. */
import type { PhoneEvent } from "../../kernel/host.ts";

/** The first line of the note with which a loop reports that it hangs. Its stack follows. */
export const HANG_REPORT = "The game has hung. This loop does not end, and has no yield*:";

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
