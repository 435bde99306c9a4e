/** Shows Java code to the kernel as a Task. A thread that waits is a stack of plain frames, resumed from the top. */

import { JavaError, type Throwable } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Pause, Task } from "../../kernel/task.ts";
import { cpu, isAtomic, refuel, settle, takeBlocker } from "./cpu.ts";
import { StackOverflowError } from "./errors.ts";
import { isHeapFull, reserve, takeCensusIfDue, threadStacks } from "./heap.ts";
import type { Method } from "./members.ts";
import { caught, exception, nameStack } from "./throwing.ts";

/** Saved frames do not fill JavaScript's stack, so they have a limit of their own. */
const MAX_SAVED_FRAMES = 20_000;

export interface Frame {
  readonly method: Method;
  /** Where the method goes on. */
  readonly site: number;
  /** Its variables. */
  readonly values: readonly unknown[];
  /** How the call that it waited for came out. */
  number: number;
  high: number;
  reference: unknown;
  thrown: Throwable | null;
}

/** Finds a fault of the game's that would account for a JavaScript error, once the verifier's part has loaded. */
export const diagnosis: { explain?(): Throwable | null } = {};

/** In an instant run: how long a thread that has run out of fuel must pause, or null to go on. Only Node loads the rule. */
export const instantRule: { pause?(stack: readonly Frame[]): Pause | null } = {};

/** The frames of the present unwinding, innermost first. */
const unwound: Frame[] = [];
let runningStack: readonly Frame[] = [];

/** Called by a method as it returns early, because its callee is waiting or because it found the fuel spent. */
export function saveFrame(method: Method, site: number, values: unknown[]): void {
  if (isAtomic()) throw exception(JavaError, `${method.label} never ends, and was called where it cannot be paused`);
  unwound.push({ method, site, values, number: 0, high: 0, reference: null, thrown: null });
  cpu.unwinding = true;
}

/** The running thread's saved frames, outermost first. */
export function savedCallers(): readonly Frame[] {
  return runningStack;
}

/** Runs a Java method to its end. An error that is not a Throwable is the runtime's own, and stops the phone. */
export function runMethod(method: Method, self: unknown, args: readonly unknown[]): Task<unknown> {
  return new JavaCall(method, self, args) as unknown as Task<unknown>;
}

export class JavaCall {
  /** The saved frames, outermost first. */
  readonly _stack: Frame[] = [];
  /** The call to make first. */
  private $first: [method: Method, self: unknown, args: readonly unknown[]] | null;
  /** What the innermost frame waits for. */
  private $awaited: Task<unknown> | null = null;

  constructor(method: Method, self: unknown, args: readonly unknown[]) {
    this.$first = [method, self, args];
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Pause, unknown> {
    const stack = this._stack;
    let method = this.$first?.[0];
    const self = this.$first?.[1];
    let args = this.$first?.[2];
    let result: unknown;
    let thrown: Throwable | null = null;
    if (this.$first) threadStacks().add(stack);
    this.$first = null;
    for (;;) {
      try {
        if (this.$awaited) {
          const progress = this.$awaited.next();
          if (!progress.done) return progress;
          result = progress.value;
        } else {
          refuel();
          // A thread that keeps waiting never runs out of fuel, which is when it would hear of these limits.
          if (stack.length > MAX_SAVED_FRAMES || isHeapFull()) cpu.fuel = -1;
          runningStack = stack;
          result = (method as Method).code.apply(self, args as unknown[]);
        }
        thrown = null;
        this.$awaited = cpu.unwinding ? suspend(stack) : null;
        if (this.$awaited) continue;
      } catch (error) {
        this.$awaited = null;
        // The stack can overflow even while it unwinds.
        takeBlocker();
        while (unwound.length > 0) stack.push(unwound.pop() as Frame);
        thrown = asThrowable(error);
        if (!thrown) return { done: false, value: Infinity };
        nameStack(thrown, stack);
      }
      let frame = stack.pop();
      while (thrown && frame && !frame.method.catches) frame = stack.pop();
      if (!frame) break;
      if (typeof result === "number") frame.number = result;
      else frame.reference = result ?? null;
      frame.high = cpu.high;
      frame.thrown = thrown;
      method = frame.method;
      // A method takes its frame as its last argument, after its depth.
      args = new Array(method.code.length).fill(0).fill(frame, -1);
    }
    threadStacks().delete(stack);
    settle();
    if (thrown) throw thrown;
    return { done: true, value: result };
  }
}

/** Moves the unwound frames to the thread's stack, and returns what they wait for. */
function suspend(stack: Frame[]): Task<unknown> {
  const blocker = takeBlocker();
  while (unwound.length > 0) stack.push(unwound.pop() as Frame);
  settle();
  takeCensusIfDue();
  if (blocker) return blocker;
  if (stack.length > MAX_SAVED_FRAMES) throw exception(StackOverflowError);
  // With fuel left, the thread only needed room on JavaScript's stack.
  if (cpu.fuel >= 0) return inOrder();
  const pause = Phone.current.setup.instant && instantRule.pause ? instantRule.pause(stack) : 0;
  // `new` itself never throws, so a loop that fills the heap with small objects hears of it here.
  return inOrder(pause, call(null, reserve, 0));
}

/** Null if the error is the runtime's own, and has stopped the phone. */
function asThrowable(error: unknown): Throwable | null {
  try {
    return caught(error);
  } catch {
    if (!diagnosis.explain) Phone.current.logOnce("part", "jvm-verifier");
    Phone.current.crash(diagnosis.explain?.() ?? error);
    return null;
  }
}
