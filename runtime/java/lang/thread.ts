/** java.lang.Thread, on the phone's fibers. */

import { type Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { type Callback, finish, type Runnable, type Task } from "../../kernel/task.ts";
import { checkArgument, notNull } from "./check.ts";
import { JavaObject } from "./object.ts";
import { IllegalThreadStateException, InterruptedException } from "./throwable.ts";

const threads = perPhone(() => ({ of: new WeakMap<Fiber, Thread>(), created: 0, active: 0 }));

/** A thread. Only one runs at a time, and a TypeScript one gives way only where it says `yield*`. */
export class Thread extends JavaObject {
  /** The lowest priority. */
  static readonly MIN_PRIORITY = 1;
  /** The usual priority. */
  static readonly NORM_PRIORITY = 5;
  /** The highest priority. */
  static readonly MAX_PRIORITY = 10;

  readonly #target: Runnable | null;
  readonly #name: string;
  readonly #joining = new WaitQueue();
  #priority: number;
  #fiber: Fiber | null = null;

  /** A thread that runs `target`, or its own `run` if a subclass overrides that. */
  constructor(target?: Runnable | null, name?: string);
  constructor(name: string);
  constructor(target: Runnable | string | null = null, name?: string) {
    super();
    if (typeof target === "string") [target, name] = [null, target];
    this.#target = target;
    this.#priority =
      threads()
        .of.get(Phone.current.fiber as Fiber)
        ?.getPriority() ?? Thread.NORM_PRIORITY;
    this.#name = name === undefined ? `Thread-${threads().created++}` : notNull(name, "name");
  }

  /** The thread that is running. */
  static currentThread(): Thread {
    const fiber = Phone.current.running;
    let thread = threads().of.get(fiber);
    if (!thread) {
      thread = new Thread("main");
      thread.#adopt(fiber);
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
    return phone.blocking("Thread.sleep", interruptibly(pause(ms || yieldMs(phone))));
  }

  /** Lets the other threads run: `yield* Thread.yield()`. After a `repaint`, it lasts until that frame is painted. */
  static yield(): Task {
    const phone = Phone.current;
    return phone.blocking("Thread.yield", pause(yieldMs(phone)));
  }

  /** The thread's work. Override it with a generator, or pass a Runnable to the constructor. */
  run(): Callback {
    return this.#target?.run();
  }

  /** Starts the thread. It first runs when the caller returns or blocks. */
  start(): void {
    if (this.#fiber) throw new IllegalThreadStateException("The thread has already started");
    threads().active++;
    this.#adopt(Phone.current.spawn(() => this.#live()));
  }

  /** Waits for this thread to end: `yield* thread.join()`. */
  join(): Task {
    return Phone.current.blocking("join", this.#join());
  }

  /** Ends the thread's present or next sleep or wait with an InterruptedException. */
  interrupt(): void {
    const fiber = this.#fiber;
    if (!fiber?.alive) return;
    fiber.interrupted = true;
    if (fiber.interruptible) fiber.wake();
  }

  /** Whether the thread has started and not yet ended. */
  isAlive(): boolean {
    return this.#fiber?.alive ?? false;
  }

  /** The name given to the constructor, or `Thread-` and a number. */
  getName(): string {
    return this.#name;
  }

  /** The priority that was last set. */
  getPriority(): number {
    return this.#priority;
  }

  /** Stores a priority from 1 to 10. Threads take equal turns whatever it is. */
  setPriority(priority: number): void {
    checkArgument(priority >= 1 && priority <= 10, "A priority runs from 1 to 10");
    this.#priority = priority;
  }

  override toString(): string {
    return `Thread[${this.#name},${this.#priority}]`;
  }

  #adopt(fiber: Fiber): void {
    this.#fiber = fiber;
    threads().of.set(fiber, this);
  }

  *#live(): Task {
    try {
      yield* finish(this.run());
    } finally {
      threads().active--;
      this.#joining.wakeAll();
    }
  }

  *#join(): Task {
    if (!this.isAlive()) return;
    const self = Phone.current.running;
    self.needs = { owner: this.#fiber };
    try {
      yield* interruptibly(this.#joining.wait(self));
    } finally {
      self.needs = null;
    }
  }
}

function yieldMs(phone: Phone): number {
  return Math.max(phone.setup.pace.yieldMs, phone.running.yieldsUntil - phone.now);
}

/** @internal Lets `ms` pass. */
export function* pause(ms: number): Task {
  yield ms;
}

/** @internal Runs a wait that `Thread.interrupt` can end. */
export function* interruptibly(wait: Task<unknown>): Task {
  const fiber = Phone.current.running;
  if (!fiber.interrupted) {
    fiber.interruptible = true;
    yield* wait;
    fiber.interruptible = false;
  }
  if (fiber.interrupted) {
    fiber.interrupted = false;
    throw new InterruptedException();
  }
}
