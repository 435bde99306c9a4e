/** java.lang.Thread, on the phone's fibers. */

import { type Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { andAlways, call, inOrder, type Outcome, type Step } from "../../kernel/routine.ts";
import type { Callback, Runnable, Task } from "../../kernel/task.ts";
import { checkArgument, notNull } from "./check.ts";
import { JavaObject } from "./object.ts";
import { IllegalThreadStateException, InterruptedException } from "./throwable.ts";

/** @internal */
export const threads = perPhone(() => ({ of: new WeakMap<Fiber, Thread>(), created: 0, active: 0 }));

/** A thread. Only one runs at a time, and a TypeScript one gives way only where it says `yield*`. */
export class Thread extends JavaObject {
  /** The lowest priority. */
  static readonly MIN_PRIORITY = 1;
  /** The usual priority. */
  static readonly NORM_PRIORITY = 5;
  /** The highest priority. */
  static readonly MAX_PRIORITY = 10;

  /** @internal Lets go of this object's lock during a `join`, as Java does. `Monitors` sets it. */
  declare _unlocked?: (step: Step) => Step;
  private readonly $target: Runnable | null;
  private readonly $name: string;
  private readonly $joining = new WaitQueue();
  private $priority: number;
  private $fiber: Fiber | null = null;

  /** A thread that runs `target`, or its own `run` if a subclass overrides that. */
  constructor(target?: Runnable | null, name?: string);
  constructor(name: string);
  constructor(target: Runnable | string | null = null, name?: string) {
    super();
    if (typeof target === "string") [target, name] = [null, target];
    this.$target = target;
    this.$priority =
      threads()
        .of.get(Phone.current.fiber as Fiber)
        ?.getPriority() ?? Thread.NORM_PRIORITY;
    this.$name = name === undefined ? `Thread-${threads().created++}` : notNull(name, "name");
  }

  /** The thread that is running. */
  static currentThread(): Thread {
    const fiber = Phone.current.running;
    let thread = threads().of.get(fiber);
    if (!thread) {
      thread = new Thread("main");
      thread.$adopt(fiber);
    }
    return thread;
  }

  /** How many threads are alive, counting the event thread. */
  static activeCount(): number {
    return threads().active + 1;
  }

  /** Waits for `ms` of the phone's time: `yield* Thread.sleep(50)`. Throws InterruptedException if interrupted. */
  static sleep(ms: number): Task {
    checkArgument(ms >= 0, "The time to sleep is negative");
    const phone = Phone.current;
    return phone.blocking("Thread.sleep", interruptibly(ms || yieldMs(phone)));
  }

  /** Lets the other threads run: `yield* Thread.yield()`. After a `repaint`, it lasts until that frame is painted. */
  static yield(): Task {
    const phone = Phone.current;
    return phone.blocking("Thread.yield", yieldMs(phone));
  }

  /** The thread's work. Override it with a generator, or pass a Runnable to the constructor. */
  run(): Callback {
    return this.$target?.run();
  }

  /** Starts the thread. It first runs when the caller returns or blocks. */
  start(): void {
    if (this.$fiber) throw new IllegalThreadStateException("The thread has already started");
    threads().active++;
    this.$adopt(Phone.current.spawn(andAlways(call(this, this.$run), call(this, this.$end))));
  }

  /** Waits for this thread to end: `yield* thread.join()`. */
  join(): Task {
    const wait = call(this, this.$join);
    return Phone.current.blocking("join", this._unlocked?.(wait) ?? wait);
  }

  /** Ends the thread's present or next sleep or wait with an InterruptedException. */
  interrupt(): void {
    const fiber = this.$fiber;
    if (!fiber?.alive) return;
    fiber.interrupted = true;
    if (fiber.interruptible) fiber.wake();
  }

  /** Whether the thread has started and not yet ended. */
  isAlive(): boolean {
    return this.$fiber?.alive ?? false;
  }

  /** The name given to the constructor, or `Thread-` and a number. */
  getName(): string {
    return this.$name;
  }

  /** The priority that was last set. */
  getPriority(): number {
    return this.$priority;
  }

  /** Stores a priority from 1 to 10. Threads take equal turns whatever it is. */
  setPriority(priority: number): void {
    checkArgument(priority >= 1 && priority <= 10, "A priority runs from 1 to 10");
    this.$priority = priority;
  }

  override toString(): string {
    return `Thread[${this.$name},${this.$priority}]`;
  }

  private $adopt(fiber: Fiber): void {
    this.$fiber = fiber;
    threads().of.set(fiber, this);
  }

  private $run(): Callback {
    return this.run();
  }

  private $end(outcome: Outcome): Outcome {
    threads().active--;
    this.$joining.wakeAll();
    return outcome;
  }

  private $join(): Callback {
    if (!this.isAlive()) return;
    const self = Phone.current.running;
    self.needs = { owner: this.$fiber };
    return andAlways(interruptibly(this.$joining.wait(self)), call(this, this.$joined));
  }

  private $joined(outcome: Outcome): Outcome {
    Phone.current.running.needs = null;
    return outcome;
  }
}

function yieldMs(phone: Phone): number {
  return Math.max(phone.setup.pace.yieldMs, phone.running.yieldsUntil - phone.now);
}

/** @internal A wait that `Thread.interrupt` can end. */
export function interruptibly(wait: Step): Task {
  return inOrder(call(null, unlessInterrupted, wait), call(null, throwIfInterrupted));
}

/** @internal */
export function unlessInterrupted(wait: Step): Callback {
  const fiber = Phone.current.running;
  fiber.interruptible = !fiber.interrupted;
  if (fiber.interruptible) return inOrder(wait);
}

/** @internal */
export function throwIfInterrupted(): void {
  const fiber = Phone.current.running;
  fiber.interruptible = false;
  if (!fiber.interrupted) return;
  fiber.interrupted = false;
  throw new InterruptedException();
}
