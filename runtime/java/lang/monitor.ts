/** The lock and the wait set that every Java object has. */
import { type Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { andAlways, andThen, call, inOrder, type Outcome, type Step } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { checkArgument } from "./check.ts";
import { throwIfInterrupted } from "./thread.ts";

const MAX_NANOS = 999_999;

/** How long `Object.wait` with these arguments lasts at most. */
export function timeout(ms: number, nanos: number): number {
  checkArgument(ms >= 0 && nanos >= 0 && nanos <= MAX_NANOS, "timeout value out of range");
  return ms + Math.sign(nanos) || Infinity;
}

export interface Lockable {
  $monitor?: Monitor | null;
}

/** Compiled code reads `owner`, `depth` and `entering` itself. */
export class Monitor {
  owner: Fiber | null = null;
  depth = 0;
  /** Entries by code that could not wait for the owner. They all end before another thread runs. */
  intrusions = 0;
  entering: WaitQueue | null = null;
  waiting: WaitQueue | null = null;

  /** Takes the lock `depth` times over. It gives a task if the thread must wait its turn. */
  acquire(fiber: Fiber, depth: number): Callback {
    if (this.depth > 0 && this.owner !== fiber) {
      this.entering ??= new WaitQueue();
      fiber.needs = this;
      return inOrder(this.entering.wait(fiber), call(this, this.acquire, fiber, depth));
    }
    fiber.needs = null;
    this.owner = fiber;
    this.depth = depth;
  }

  /** The lock goes straight to the thread that has waited longest, so a busy loop that takes it again starves nobody. */
  release(): void {
    const next = this.entering?.wakeOne();
    this.depth = next ? 1 : 0;
    if (next) this.owner = next;
    else this.entering = null;
  }

  /** `Object.wait`, for the owner. It always holds the lock again when it ends. */
  awaitNotice(fiber: Fiber, ms: number): Callback {
    if (fiber.interrupted) return throwIfInterrupted();
    const { depth } = this;
    this.release();
    this.waiting ??= new WaitQueue();
    fiber.interruptible = true;
    return andThen(this.waiting.wait(fiber, ms), call(this, this.$woken, fiber, depth));
  }

  /** Lets go of the lock while the owner waits for `step`. */
  without(fiber: Fiber, step: Step): Task {
    const { depth } = this;
    this.release();
    return andAlways(step, call(this, this.$retake, fiber, depth));
  }

  /** Holds the lock for one step. */
  around(fiber: Fiber, step: Step): Task<unknown> {
    return inOrder(call(this, this.acquire, fiber, 1), andAlways(step, call(this, this.$letGo)));
  }

  private $woken(fiber: Fiber, depth: number, notified: boolean): Task {
    fiber.interruptible = false;
    // A thread that took a notification keeps its interrupt for later, or the notification would be lost.
    return inOrder(this.acquire(fiber, depth), notified ? null : call(null, throwIfInterrupted));
  }

  private $retake(fiber: Fiber, depth: number, outcome: Outcome): Task {
    return inOrder(this.acquire(fiber, depth), outcome);
  }

  private $letGo(outcome: Outcome): Outcome {
    this.release();
    return outcome;
  }
}
