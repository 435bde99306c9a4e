/**
 * Tasks that are plain data. A generator or a closure cannot be written to a save state, so wherever the runtime makes a
 * `.jar` wait, it says what is left to do as a list of steps:
 *
 *     return inOrder(this.$changed.wait(fiber), call(this, this.$serve));
 *
 * A method that ends with a call of itself, as this one does, is a loop. The list does not grow.
 */
import type { Callback, Pause, Task } from "./task.ts";

/** A call that has yet to be made. */
export class Call<Rest extends unknown[] = [], Result = unknown> {
  /** @internal */
  readonly _self: unknown;
  /** @internal */
  readonly _method: (...args: never) => unknown;
  /** @internal */
  readonly _args: readonly unknown[];

  /** Use `call`, which checks the arguments' types. */
  constructor(self: unknown, method: (...args: never) => unknown, args: readonly unknown[]) {
    this._self = self;
    this._method = method;
    this._args = args;
  }

  /** Makes the call, with `rest` after the arguments that it holds. */
  invoke(...rest: Rest): Result {
    return Reflect.apply(this._method, this._self, rest.length > 0 ? [...this._args, ...rest] : this._args);
  }
}

/** How a step came out. As a step itself, it comes out that way again. */
export class Outcome {
  readonly value: unknown;
  /** Whether the value was thrown. */
  readonly failed: boolean;

  constructor(value: unknown, failed = false) {
    this.value = value;
    this.failed = failed;
  }
}

/** A call that is told of the step before it: of its result, or if it `catches`, of its Outcome. */
export class Sequel {
  readonly _call: Call<[never]>;
  readonly _catches: boolean;

  constructor(next: Call<[never]>, catches: boolean) {
    this._call = next;
    this._catches = catches;
  }
}

/** A pause, a task to drive, or a call, whose task is then driven. A plain function will do where no `.jar` leads. */
export type Step = Pause | Task<unknown> | Call | Outcome | (() => unknown) | Callback | null;

export class Routine {
  /** What is left to do, with the next step last. */
  private readonly $steps: (Step | Sequel)[];

  constructor(steps: (Step | Sequel)[]) {
    this.$steps = steps.reverse();
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Pause, unknown> {
    const steps = this.$steps;
    let value: unknown;
    let failed = false;
    while (steps.length > 0) {
      const step = steps.pop();
      const catches: boolean = step instanceof Sequel && step._catches;
      if (step == null || (failed && !catches)) continue;
      if (typeof step === "number") return { done: false, value: step };
      try {
        if (step instanceof Routine) steps.push(...step.$steps);
        else if (step instanceof Outcome) ({ value, failed } = step);
        else if (isTask(step)) {
          const progress = step.next();
          if (!progress.done) {
            steps.push(step);
            return progress;
          }
          value = progress.value;
        } else {
          if (step instanceof Sequel)
            value = step._call.invoke((catches ? new Outcome(value, failed) : value) as never);
          else value = step instanceof Call ? step.invoke() : step();
          failed = false;
          if (value instanceof Outcome || isTask(value)) {
            steps.push(value);
            value = undefined;
          }
        }
      } catch (error) {
        value = error;
        failed = true;
      }
    }
    if (failed) throw value;
    return { done: true, value };
  }
}

function isTask(value: unknown): value is Task<unknown> {
  return typeof (value as Task | undefined)?.next === "function" && Symbol.iterator in (value as Task);
}

/** `self.method(...args)`, for later. Whoever makes the call may add more arguments. `self` is null for a function. */
export function call<Self, Args extends unknown[], Rest extends unknown[], Result>(
  self: Self,
  method: (this: Self, ...args: [...Args, ...Rest]) => Result,
  ...args: Args
): Call<Rest, Result> {
  return new Call(self, method, args);
}

/** The steps one after another, until one throws. Its result is that of the last. */
export function inOrder<Result = void>(...steps: Step[]): Task<Result> {
  return new Routine(steps) as unknown as Task<Result>;
}

/** A step, and then a call that takes its result. */
export function andThen<Result = void>(step: Step, next: Call<[never]>): Task<Result> {
  return new Routine([step, new Sequel(next, false)]) as unknown as Task<Result>;
}

/** A step, and then a call that takes its Outcome even if it threw. To act as `finally`, the call returns that Outcome. */
export function andAlways<Result = void>(step: Step, next: Call<[Outcome]>): Task<Result> {
  return new Routine([step, new Sequel(next, true)]) as unknown as Task<Result>;
}
