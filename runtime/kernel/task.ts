/** Tasks: the code of a thread, written as a generator. */

/**
 * Work that may block. Write one as a generator function, and call another with `yield*`:
 *
 * ```ts
 * *run(): Task {
 *   yield* Thread.sleep(50);
 * }
 * ```
 */
export type Task<Result = void> = Generator<Pause, Result, void>;

/** What a task hands to the scheduler: virtual milliseconds to wait. 0 lets others run; Infinity waits for a wake. */
export type Pause = number;

/** What a callback returns: nothing if it is a plain method, or a task if it is a generator. */
export type Callback = void | Task;

/** Code for a thread, or for `Display.callSerially`. */
export interface Runnable {
  run(): Callback;
}
