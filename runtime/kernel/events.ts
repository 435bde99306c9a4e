/** The event thread: it calls a game's callbacks one at a time, in the order that they were posted. */
import { type Fiber, WaitQueue } from "./fiber.ts";
import { type Phone, perPhone } from "./phone.ts";
import type { Callback, Task } from "./task.ts";

export class EventQueue {
  /** Runs after each callback, before any other thread has a turn. */
  afterEach: () => Callback = () => {};
  readonly #phone: Phone;
  readonly #pending: (() => Callback)[] = [];
  readonly #idle = new WaitQueue();
  /** The fiber that is inside a callback. */
  #inside: Fiber | null = null;

  constructor(phone: Phone) {
    this.#phone = phone;
    phone.spawn(() => this.#serve());
  }

  /** Queues a callback. One that throws is logged, and the rest still run. */
  post(callback: () => Callback): void {
    this.#pending.push(callback);
    this.#idle.wakeAll();
  }

  /** Runs a callback on the calling thread, as soon as no other thread is inside one. */
  *exclusively(callback: () => Callback): Task {
    const phone = this.#phone;
    const self = phone.running;
    // A callback may be waiting for this very thread. A phone would lock up; we go ahead.
    while (this.#inside && !this.#inside.dependsOn(self)) yield* this.#idle.wait(self, 1);
    const first = this.#inside === null;
    if (first) this.#inside = self;
    yield* phone.guard(callback);
    if (first) {
      this.#inside = null;
      this.#idle.wakeAll();
    }
  }

  *#serve(): Task {
    for (;;) {
      const callback = this.#inside ? undefined : this.#pending.shift();
      if (callback) {
        yield* this.exclusively(callback);
        yield* this.exclusively(this.afterEach);
        yield this.#phone.setup.pace.yieldMs;
      } else {
        yield* this.#idle.wait(this.#phone.running);
      }
    }
  }
}

/** The current phone's event queue. */
export const events = perPhone((phone) => new EventQueue(phone));
