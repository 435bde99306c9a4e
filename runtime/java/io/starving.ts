/**
 * How a read waits. Streams wrap each other and read by plain calls, so none can pause in the middle. Instead the
 * innermost one throws, the bytes that the call had taken are put back, and it is made again when more have come.
 */
import type { Task } from "../../kernel/task.ts";

/** Thrown through the streams by one that has nothing yet. It is no Throwable, so no game catches it. @unsaved It lasts for one call. */
export class Starved {
  /** Ends when the stream has changed. */
  readonly wait: Task<unknown>;

  constructor(wait: Task<unknown>) {
    this.wait = wait;
  }
}

/** The call that is reading now. */
export const reading = { mayWait: false, undo: null as (() => void) | null };

/** Gives what `read` gives, or a Starved if it has to be called again. */
export function tryReading<Result>(read: () => Result): Result | Starved {
  reading.mayWait = true;
  reading.undo = null;
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Starved)) throw error;
    (reading.undo as (() => void) | null)?.();
    return error;
  } finally {
    reading.mayWait = false;
  }
}
