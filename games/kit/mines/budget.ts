/** Bounds thinking by counted work, so that a seed repeats, and cuts it into slices, so that keys stay live. */
import type { Task } from "candybar";

/** A slice takes about 2 ms without a JIT. The pause after it lets the phone's clock keep up. */
const SLICE_WORK = 20_000;
const SLICE_MS = 4;

export class Budget {
  /** The work that may still be done. A unit is about one turn of an inner loop. */
  left: number;
  #sincePause = 0;

  constructor(work: number) {
    this.left = work;
  }

  /** Counts work, and says whether it is time to `rest`. */
  spend(work: number): boolean {
    this.left -= work;
    this.#sincePause += work;
    return this.#sincePause >= SLICE_WORK;
  }

  /** Lets the other threads run. */
  *rest(): Task {
    const pause = (this.#sincePause / SLICE_WORK) * SLICE_MS;
    this.#sincePause = 0;
    yield pause;
  }
}
