/** Makes Java's exceptions cheaply, and names the Java methods that they came from. */

import { OutOfMemoryError, Throwable } from "../../java/lang/throwable.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { StackOverflowError, type ThrowableType } from "./errors.ts";

/** A stack costs far more than a throw. Each class of exception gets this many at once, and then one in each period. */
const TRACE_BURST = 32;
const TRACE_PERIOD_MS = 50;
const MAX_TRACE_LINES = 24;
/** How the engines say so. Even a regular expression fails when the stack is nearly full, so these are plain words. */
const STACK_IS_FULL = ["call stack size", "too much recursion", "Stack overflow"];
const MEMORY_IS_FULL = ["allocation failed", "allocation size", "Invalid string length", "Out of memory"];
const ORIGIN = Symbol();
const NAMED = Symbol();

type Traced = Throwable & { [ORIGIN]?: Error; [NAMED]?: boolean };

export const traces = perPhone(() => ({ methods: [] as string[], paidUntil: new Map<unknown, number>() }));

/** A name for a method's JavaScript function, by which the method is known again in a stack. */
export function functionName(label: string): string {
  return `_${label.replace(/\W/g, "_").slice(-60)}$J${traces().methods.push(label) - 1}`;
}

/** What Throwable's constructor does for Java. It leaves out Error's, which always takes a stack. */
export function initThrowable(throwable: Traced, message: string | null): Throwable {
  throwable._detail = message;
  const { now } = Phone.current;
  const { paidUntil } = traces();
  const paid = Math.max(paidUntil.get(throwable.constructor) ?? 0, now);
  if (paid < now + TRACE_BURST * TRACE_PERIOD_MS) {
    paidUntil.set(throwable.constructor, paid + TRACE_PERIOD_MS);
    throwable[ORIGIN] = captureStack();
  }
  return throwable;
}

export function exception(type: ThrowableType, message: string | null = null): Throwable {
  return initThrowable(Object.create(type.prototype), message);
}

/** What a Java `catch` sees. The engine's own limits become Java's errors; anything else is our bug, and flies on. */
export function caught(error: unknown): Throwable {
  if (error instanceof Throwable) return error;
  const says = (words: string): boolean => error instanceof Error && error.message.includes(words);
  const isStack = STACK_IS_FULL.some(says);
  if (!isStack && !MEMORY_IS_FULL.some(says)) throw error;
  const throwable: Traced = Object.create((isStack ? StackOverflowError : OutOfMemoryError).prototype);
  throwable._detail = null;
  throwable[ORIGIN] = error as Error;
  return throwable;
}

/** For when there is no room left to make one. */
export const spareOverflow = perPhone(() =>
  Object.assign(Object.create(StackOverflowError.prototype), { _detail: null }),
);

/** Rewrites `stack` in Java's names, once. `callers` are the saved frames below the running ones, outermost first. */
export function nameStack(throwable: Traced, callers: readonly { method: { label: string } }[]): void {
  if (throwable[NAMED]) return;
  throwable[NAMED] = true;
  const { methods } = traces();
  const running = [...((throwable[ORIGIN] ?? throwable).stack ?? "").matchAll(/\$J(\d+)/g)].map(
    ([, id]) => methods[+id],
  );
  const saved = callers.slice(-MAX_TRACE_LINES).map(({ method }) => method.label);
  const labels = [...running, ...saved.reverse()].slice(0, MAX_TRACE_LINES);
  const value = labels.map((label) => `\n    at ${label}`).join("");
  Object.defineProperty(throwable, "stack", { value, configurable: true });
}

function captureStack(): Error {
  const engine = Error as { stackTraceLimit?: number };
  const limit = engine.stackTraceLimit;
  engine.stackTraceLimit = MAX_TRACE_LINES;
  const error = new Error();
  engine.stackTraceLimit = limit;
  return error;
}
