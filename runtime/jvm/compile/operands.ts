/**
 * The operand stack while a method is translated. It holds JavaScript expressions that have no effects and cannot
 * throw, and moves one into a temporary only when something that it reads is about to change.
 */

import { FormatError } from "../../formats/format-error.ts";
import { isWide, type Kind } from "../classfile/descriptor.ts";
import { tuning } from "./tuning.ts";

/** Stands for every field and array element among the things that an expression reads. */
export const HEAP = "heap";

export interface Value {
  readonly kind: Kind;
  /** The expression, or that of a long's low half. It binds tightly enough to be any operator's operand. */
  readonly code: string;
  readonly high?: string;
  /** The variables that it reads, and HEAP. */
  readonly reads: readonly string[];
  /** Whether it is cheap enough to repeat. */
  readonly simple?: boolean;
  /** The value of an int constant, or of a long one that would fit an int. */
  readonly constant?: number;
  /** Whether it is a constant reference other than null. */
  readonly isObject?: boolean;
  /** The length of an array that has just been made, if it is a constant. */
  readonly length?: number;
  /** For the result of a comparison: the condition that it stands in this relation to 0. */
  readonly test?: (operator: string) => string;
}

/** A variable's name starts with its kind, so that no damaged code can take a number for a reference. */
export function variable(name: string): Value {
  return { kind: name[0] as Kind, code: name, high: `${name}h`, reads: [name], simple: true };
}

export function literal(kind: Kind, value: number, high = value >> 31): Value {
  const write = (number: number): string => (number < 0 || Object.is(number, -0) ? `(-${-number})` : `${number}`);
  const constant = kind === "I" || (kind === "J" && high === value >> 31) ? value : undefined;
  return { kind, code: write(value), high: write(high), reads: [], simple: true, constant };
}

export function derived(kind: Kind, code: string, from: readonly Value[], high?: string): Value {
  return { kind, code, high, reads: readsOf(from, []) };
}

export function fromHeap(kind: Kind, code: string, from: readonly Value[], high?: string): Value {
  return { kind, code, high, reads: readsOf(from, [HEAP]) };
}

function readsOf(values: readonly Value[], reads: string[]): string[] {
  for (const value of values) reads.push(...value.reads);
  return reads;
}

/** A value as arguments of a call. */
export function halves(value: Value): string {
  return value.kind === "J" ? `${value.code},${value.high}` : value.code;
}

export abstract class Operands {
  stack: Value[] = [];
  /** Every variable that the method has. */
  readonly variables = new Set<string>();
  /** The variables that are known not to be null here. */
  nonNull = new Set<string>();
  /** The temporaries that the present instruction is using. */
  #held: string[] = [];

  abstract emit(code: string): void;

  isNonNull(value: Value): boolean {
    return value.isObject ?? this.nonNull.has(value.code);
  }

  beginInstruction(): void {
    this.#held = [];
  }

  push(value: Value): void {
    const isLong = value.code.length + (value.high?.length ?? 0) > tuning.maxExpression;
    this.stack.push(isLong ? this.temporary(value) : value);
  }

  pop(kind?: Kind): Value {
    const value = this.stack.pop();
    if (!value || (kind && value.kind !== kind)) throw new FormatError("an instruction has the wrong operands");
    this.#held.push(...value.reads);
    return value;
  }

  /** Pops a value that will be written more than once. */
  popSimple(kind?: Kind): Value {
    return this.simplify(this.pop(kind));
  }

  /** Pops the values that fill `count` slots, deepest first. */
  popSlots(count: number): Value[] {
    const values: Value[] = [];
    let left = count;
    for (; left > 0; left -= isWide(values[0].kind) ? 2 : 1) values.unshift(this.pop());
    if (left < 0) throw new FormatError("an instruction splits a long or a double");
    return values;
  }

  simplify(value: Value): Value {
    return value.simple ? value : this.temporary(value);
  }

  /** Evaluates an expression now. This one may have effects. */
  temporary(value: Value): Value {
    const taken = readsOf(this.stack, [...this.#held, ...value.reads]);
    let index = 0;
    while (taken.includes(`${value.kind}t${index}`)) index++;
    const name = `${value.kind}t${index}`;
    this.#held.push(name);
    this.#write(name, value);
    return variable(name);
  }

  assign(name: string, value: Value): void {
    if (value.code === name) return;
    // A long's high half must not see its new low half.
    const safe = value.kind === "J" && value.reads.includes(name) ? this.temporary(value) : value;
    this.protect(name);
    this.#write(name, safe);
  }

  /** Evaluates whatever on the stack reads a variable, or HEAP, that is about to change. */
  protect(changing: string): void {
    this.stack.forEach((value, i) => {
      if (value.reads.includes(changing)) this.stack[i] = this.temporary(value);
    });
  }

  /** Moves the stack, but for the `operands` on top, into the variables in which the next block expects it. */
  passOn(operands: number): Kind[] {
    const kinds = this.stack.slice(0, Math.max(0, this.stack.length - operands)).map(({ kind }) => kind);
    kinds.forEach((kind, i) => {
      const value = this.stack[i];
      this.stack[i] = literal("I", 0);
      this.#held.push(...value.reads);
      this.assign(stackSlot(kind, i), value);
      this.stack[i] = variable(stackSlot(kind, i));
    });
    return kinds;
  }

  #write(name: string, value: Value): void {
    this.variables.add(name);
    this.emit(`${name}=${value.code};${value.kind === "J" ? `${name}h=${value.high};` : ""}`);
    if (this.isNonNull(value)) this.nonNull.add(name);
    else this.nonNull.delete(name);
  }
}

export function stackSlot(kind: Kind, depth: number): string {
  return `${kind}s${depth}`;
}

/** The variable that takes the result of a call that can suspend, whether it comes at once or on resuming. */
export function resultOf(kind: Kind): string {
  return `${kind}r`;
}
