/** The event thread: it calls a game's callbacks one at a time, in the order that they were posted. */

import { type Fiber, WaitQueue } from "./fiber.ts";
import { type Phone, perPhone } from "./phone.ts";
import { call, inOrder, type Step } from "./routine.ts";
import type { Task } from "./task.ts";

export class EventQueue {
  /** Runs after each callback, before any other thread has a turn. */
  afterEach: Step = null;
  private readonly $phone: Phone;
  private readonly $pending: Step[] = [];
  private readonly $idle = new WaitQueue();
  /** The fiber that is inside a callback. */
  private $inside: Fiber | null = null;

  constructor(phone: Phone) {
    this.$phone = phone;
    phone.spawn(call(this, this.$serve));
  }

  /** Queues a callback. One that throws is logged, and the rest still run. */
  post(callback: Step): void {
    this.$pending.push(callback);
    this.$idle.wakeAll();
  }

  /** Queues a callback after a delay. Cancelling the fiber withdraws it. */
  postAfter(ms: number, callback: Step): Fiber {
    return this.$phone.spawn(call(this, this.post, callback), ms);
  }

  /** Runs a callback on the calling thread, as soon as no other thread is inside one. */
  exclusively(callback: Step): Task {
    return inOrder(call(this, this.$enter, callback));
  }

  private $enter(callback: Step): Task {
    const phone = this.$phone;
    const self = phone.running;
    if (!this.$inside) {
      this.$inside = self;
      return inOrder(phone.guard(callback), call(this, this.$leave));
    }
    // A callback may be waiting for this very thread. A phone would lock up; we go ahead.
    if (this.$inside.dependsOn(self)) return phone.guard(callback);
    return inOrder(this.$idle.wait(self, 1), this.exclusively(callback));
  }

  private $leave(): void {
    this.$inside = null;
    this.$idle.wakeAll();
  }

  private $serve(): Task {
    const { running, setup } = this.$phone;
    const again = call(this, this.$serve);
    if (this.$inside || this.$pending.length === 0) return inOrder(this.$idle.wait(running), again);
    return inOrder(
      this.exclusively(this.$pending.shift()),
      this.exclusively(this.afterEach),
      setup.pace.yieldMs,
      again,
    );
  }
}

/** The current phone's event queue. */
export const events = perPhone((phone) => new EventQueue(phone));
