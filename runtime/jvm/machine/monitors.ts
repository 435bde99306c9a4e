/** The lock and the wait set that every Java object has. */

import { interruptibly, pause } from "../../java/lang/thread.ts";
import { InterruptedException } from "../../java/lang/throwable.ts";
import { type Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Task } from "../../kernel/task.ts";
import { answer, block, cpu, isAtomic } from "./cpu.ts";
import { IllegalMonitorStateException } from "./errors.ts";
import { exception } from "./throwing.ts";

class Monitor {
  owner: Fiber | null = null;
  depth = 0;
  /** Entries by code that could not wait for the owner. They all end before another thread runs. */
  intrusions = 0;
  entering: WaitQueue | null = null;
  waiting: WaitQueue | null = null;
}

export interface Lockable {
  $monitor?: Monitor | null;
}

export function enterMonitor(object: Lockable): void {
  object.$monitor ??= new Monitor();
  const monitor = object.$monitor;
  const fiber = cpu.fiber as Fiber;
  if (monitor.depth === 0 || monitor.owner === fiber) {
    monitor.owner = fiber;
    monitor.depth++;
  } else contend(monitor, fiber);
}

/** Compiled code does the usual case itself: the lock is its own, and `entering` is null. */
export function exitMonitor(object: Lockable): void {
  const monitor = owned(object);
  if (monitor.intrusions > 0) monitor.intrusions--;
  else if (--monitor.depth === 0) release(monitor);
}

export function notify(object: Lockable, all: boolean): void {
  const { waiting } = owned(object);
  if (all) waiting?.wakeAll();
  else waiting?.wakeOne();
}

/** `Object.wait`. It always holds the lock again when it ends. */
export function wait(object: Lockable, ms: number): void {
  const monitor = owned(object);
  block(isAtomic() ? interruptibly(pause(ms)) : awaitNotice(monitor, ms));
}

/** Waits for `task` without the object's lock, if the thread holds it. `Thread.join` does so, being a `wait`. */
export function* unlocked({ $monitor: monitor }: Lockable, task: Task): Task {
  const fiber = Phone.current.running;
  if (monitor?.owner !== fiber || !monitor.depth || isAtomic()) return yield* task;
  const { depth } = monitor;
  release(monitor);
  try {
    yield* task;
  } finally {
    yield* acquire(monitor, fiber, depth);
  }
}

/** Runs a synchronized method of the library. It never pauses inside, so it takes the lock only to wait its turn. */
export function inTurn(monitor: Monitor, action: () => unknown): unknown {
  const fiber = cpu.fiber as Fiber;
  if (monitor.depth === 0 || monitor.owner === fiber || isAtomic()) return action();
  return block(afterOwner(monitor, fiber, action));
}

function* afterOwner(monitor: Monitor, fiber: Fiber, action: () => unknown): Task<unknown> {
  yield* acquire(monitor, fiber, 1);
  try {
    return answer(action);
  } finally {
    release(monitor);
  }
}

function owned({ $monitor: monitor }: Lockable): Monitor {
  if (monitor && (monitor.intrusions > 0 || (monitor.depth > 0 && monitor.owner === cpu.fiber))) return monitor;
  throw exception(IllegalMonitorStateException, "current thread is not owner");
}

function contend(monitor: Monitor, fiber: Fiber): void {
  // The API's constants are shared between phones, and one may have been left locked by a phone that stopped.
  if (monitor.owner?.phone !== Phone.current) Object.assign(monitor, new Monitor(), { owner: fiber, depth: 1 });
  else if (isAtomic()) monitor.intrusions++;
  else block(acquire(monitor, fiber, 1));
}

/** The lock goes straight to the thread that has waited longest, so a busy loop that takes it again starves nobody. */
function release(monitor: Monitor): void {
  const next = monitor.entering?.wakeOne();
  monitor.depth = next ? 1 : 0;
  if (next) monitor.owner = next;
  else monitor.entering = null;
}

function* acquire(monitor: Monitor, fiber: Fiber, depth: number): Task {
  while (monitor.depth > 0 && monitor.owner !== fiber) {
    monitor.entering ??= new WaitQueue();
    fiber.needs = monitor;
    yield* monitor.entering.wait(fiber);
    fiber.needs = null;
  }
  monitor.owner = fiber;
  monitor.depth = depth;
}

function* awaitNotice(monitor: Monitor, ms: number): Task {
  const fiber = Phone.current.running;
  const { depth } = monitor;
  if (!fiber.interrupted) {
    release(monitor);
    monitor.waiting ??= new WaitQueue();
    fiber.interruptible = true;
    const notified = yield* monitor.waiting.wait(fiber, ms);
    fiber.interruptible = false;
    yield* acquire(monitor, fiber, depth);
    // A thread that took a notification keeps its interrupt for later, or the notification would be lost.
    if (notified) return;
  }
  if (fiber.interrupted) {
    fiber.interrupted = false;
    throw exception(InterruptedException);
  }
}
