/**
 * `synchronized`, `wait` and `notify` for TypeScript, on the locks that bytecode uses.
 * @unsaved Only cartridges use it.
 */
import { Phone, perPhone } from "../../kernel/phone.ts";
import { call, type Step } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { nonNull } from "./client.ts";
import { IllegalMonitorStateException } from "./exceptions.ts";
import { Monitor, timeout } from "./monitor.ts";
import { interruptibly, Thread } from "./thread.ts";
import { JavaError } from "./throwable.ts";

/** Code that cannot let others run, and waits this often, is waiting for one of them. */
const MAX_WAITS_AT_ONCE = 40_000;

const locks = perPhone(() => ({
  ofObjects: new WeakMap<object, Monitor>(),
  ofValues: new Map<unknown, Monitor>(),
  atOnce: false,
}));

/**
 * The lock that every object has in Java. A string's goes by its text, and null throws NullPointerException.
 * Threads switch only at a `yield*`, so a block needs a lock only if it waits, or another that holds the lock does:
 *
 * ```ts
 * yield* Monitors.enter(queue);
 * try {
 *   while (queue.isEmpty()) yield* Monitors.wait(queue);
 * } finally {
 *   Monitors.exit(queue);
 * }
 * ```
 */
export class Monitors {
  /** Takes the lock, once more if the thread has it already. If it is free, no time passes and no other thread runs. */
  static enter(object: unknown): Task {
    return Phone.current.blocking("Monitors.enter", call(null, take, monitorOf(object)));
  }

  /** Undoes one `enter`. The last hands the lock to the thread that has waited longest. */
  static exit(object: unknown): void {
    const monitor = held(object);
    if (monitor.intrusions > 0) monitor.intrusions--;
    else if (--monitor.depth === 0) monitor.release();
  }

  /**
   * Lets go of the lock until a `notify`, or for at most `ms` unless that is 0, and then takes it again.
   * Throws IllegalMonitorStateException if the thread lacks the lock, and InterruptedException if it is interrupted.
   */
  static wait(object: unknown, ms = 0, nanos = 0): Task {
    const phone = Phone.current;
    const limit = timeout(ms, nanos);
    const monitor = held(object);
    const wait = locks().atOnce ? interruptibly(limit) : call(monitor, monitor.awaitNotice, phone.running, limit);
    return phone.blocking("Monitors.wait", wait);
  }

  /** Ends the `wait` that began first. Throws IllegalMonitorStateException if the thread lacks the lock. */
  static notify(object: unknown): void {
    held(object).waiting?.wakeOne();
  }

  /** Ends every `wait` on the object. */
  static notifyAll(object: unknown): void {
    held(object).waiting?.wakeAll();
  }

  /**
   * Runs a task to its end where there can be no `yield*`, as in a constructor. No other thread runs meanwhile, so a
   * sleep or a wait only moves the clock on, and a lock that another thread holds is entered anyway.
   */
  static atOnce<Result>(task: Task<Result>): Result {
    const state = locks();
    const outer = state.atOnce;
    state.atOnce = true;
    try {
      for (let waits = 0; waits < MAX_WAITS_AT_ONCE; waits++) {
        const step = task.next();
        if (step.done) return step.value;
        if (step.value < Infinity) Phone.current.now += step.value;
      }
      throw new JavaError("A task never ends, and was called where it cannot be paused");
    } finally {
      state.atOnce = outer;
    }
  }
}

function monitorOf(object: unknown): Monitor {
  const key = nonNull(object) as object;
  const table = Object(key) === key ? locks().ofObjects : locks().ofValues;
  if (!table.has(key)) table.set(key, new Monitor());
  if (key instanceof Thread) key._unlocked ??= (task) => unlocked(monitorOf(key), task);
  return table.get(key) as Monitor;
}

function isOwn(monitor: Monitor): boolean {
  return monitor.depth > 0 && monitor.owner === Phone.current.running;
}

function unlocked(monitor: Monitor, step: Step): Step {
  return isOwn(monitor) && !locks().atOnce ? call(monitor, monitor.without, Phone.current.running, step) : step;
}

function held(object: unknown): Monitor {
  const monitor = monitorOf(object);
  if (monitor.intrusions > 0 || isOwn(monitor)) return monitor;
  throw new IllegalMonitorStateException("current thread is not owner");
}

function take(monitor: Monitor): Callback {
  if (isOwn(monitor)) monitor.depth++;
  else if (monitor.depth > 0 && locks().atOnce) monitor.intrusions++;
  else return monitor.acquire(Phone.current.running, 1);
}
