/** The scheduler's view of a thread, and the queue in which threads wait for each other. */

import type { Phone } from "./phone.ts";
import { call, inOrder } from "./routine.ts";
import type { Task } from "./task.ts";

export class Fiber {
  /** When it is next due. Infinity while it waits to be woken. */
  wakeAt = 0;
  /** Orders fibers that are due at the same time: first come, first served. */
  ticket = 0;
  alive = true;
  /** Set by `Thread.interrupt`, and cleared when the InterruptedException is thrown. */
  interrupted = false;
  /** Whether an interrupt ends the present wait. */
  interruptible = false;
  /** A `Thread.yield` lasts at least until this time. */
  yieldsUntil = 0;
  /** The lock that it is waiting to take, or the thread whose end it is waiting for. */
  needs: { owner: Fiber | null } | null = null;
  /** How often it has waited of its own accord, which being pre-empted is not. */
  rests = 0;
  /** What its code last threw and did not catch. */
  uncaught: unknown = null;
  readonly phone: Phone;
  readonly task: Task;

  constructor(phone: Phone, task: Task) {
    this.phone = phone;
    this.task = task;
  }

  /** Whether it is `other`, or cannot go on until `other` does, directly or by way of a few more threads. */
  dependsOn(other: Fiber, hops = 4): boolean {
    return this === other || (hops > 0 && !!this.needs?.owner?.dependsOn(other, hops - 1));
  }

  /** Ends its wait now. */
  wake(): void {
    if (this.wakeAt > this.phone.now) this.phone.schedule(this, 0);
  }
}

/** Fibers that wait for something, in order of arrival. */
export class WaitQueue {
  private readonly $waiting: Fiber[] = [];

  /** Blocks `fiber`, which is the running one. True if this queue woke it; false on a timeout or an interrupt. */
  wait(fiber: Fiber, ms = Infinity): Task<boolean> {
    return inOrder(call(this, this.$enter, fiber), ms, call(this, this.$leave, fiber));
  }

  /** Wakes the fiber that has waited longest, and returns it. */
  wakeOne(): Fiber | undefined {
    const fiber = this.$waiting.shift();
    fiber?.wake();
    return fiber;
  }

  wakeAll(): void {
    while (this.wakeOne());
  }

  private $enter(fiber: Fiber): void {
    this.$waiting.push(fiber);
  }

  private $leave(fiber: Fiber): boolean {
    const index = this.$waiting.indexOf(fiber);
    if (index >= 0) this.$waiting.splice(index, 1);
    return index < 0;
  }
}
