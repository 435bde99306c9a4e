/** How bytecode takes an object's lock, waits on it and lets it go. */
import { type Lockable, Monitor } from "../../java/lang/monitor.ts";
import { interruptibly } from "../../java/lang/thread.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import { call, inOrder, Outcome } from "../../kernel/routine.ts";
import type { Task } from "../../kernel/task.ts";
import { answer, block, cpu, isAtomic } from "./cpu.ts";
import { IllegalMonitorStateException } from "./errors.ts";
import type { Method } from "./members.ts";
import { exception } from "./throwing.ts";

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
  else if (--monitor.depth === 0) monitor.release();
}

export function notify(object: Lockable, all: boolean): void {
  const { waiting } = owned(object);
  if (all) waiting?.wakeAll();
  else waiting?.wakeOne();
}

/** `Object.wait`. */
export function wait(object: Lockable, ms: number): void {
  const monitor = owned(object);
  block(isAtomic() ? interruptibly(ms) : inOrder(call(monitor, monitor.awaitNotice, cpu.fiber as Fiber, ms)));
}

/** Waits for `task` without the object's lock, if the thread holds it. `Thread.join` does so, being a `wait`. */
export function unlocked({ $monitor: monitor }: Lockable, task: Task): Task {
  const fiber = Phone.current.running;
  if (monitor?.owner !== fiber || !monitor.depth || isAtomic()) return task;
  return inOrder(call(monitor, monitor.without, fiber, task));
}

/** Whether a synchronized method of the library must wait its turn. It never pauses inside, so it takes no lock otherwise. */
export function isContended(monitor: Monitor): boolean {
  return monitor.depth > 0 && monitor.owner !== cpu.fiber && !isAtomic();
}

/** Makes the caller wait for the object's lock, and then calls the method again. */
export function inTurn(object: Lockable, method: Method, args: unknown[]): unknown {
  return block((object.$monitor as Monitor).around(cpu.fiber as Fiber, call(null, answerWith, method, object, args)));
}

export function answerWith(method: Method, self: object, args: unknown[]): Outcome {
  return new Outcome(answer(() => method.code.apply(self, args)));
}

function owned({ $monitor: monitor }: Lockable): Monitor {
  if (monitor && (monitor.intrusions > 0 || (monitor.depth > 0 && monitor.owner === cpu.fiber))) return monitor;
  throw exception(IllegalMonitorStateException, "current thread is not owner");
}

function contend(monitor: Monitor, fiber: Fiber): void {
  // The API's constants are shared between phones, and one may have been left locked by a phone that stopped.
  if (monitor.owner?.phone !== Phone.current) Object.assign(monitor, new Monitor(), { owner: fiber, depth: 1 });
  else if (isAtomic()) monitor.intrusions++;
  else block(inOrder(call(monitor, monitor.acquire, fiber, 1)));
}
