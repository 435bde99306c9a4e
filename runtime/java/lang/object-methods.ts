/** Java's `equals`, `hashCode` and `toString` for TypeScript's values. An object's own method comes before the default. */
import { Phone, perPhone } from "../../kernel/phone.ts";
import { highHalf, lowHalf } from "./halves.ts";

interface Overrides {
  equals?(other: unknown): boolean;
  hashCode?(): number;
}

/** @internal The hash codes that have been given out. */
export const identities = perPhone(() => new WeakMap<object, number>());

/** It follows from the phone's seed, so a table of such keys has the same order in every run. */
export function identityHashCode(object: object): number {
  const hashes = identities();
  if (!hashes.has(object)) hashes.set(object, Phone.current.nextSeed() >>> 1);
  return hashes.get(object) as number;
}

export function hashOfText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

export function areEqual(a: unknown, b: unknown): boolean {
  return a == null ? b == null : ((a as Overrides).equals?.(b) ?? a === b);
}

/** A primitive hashes as its box does. */
export function hashOf(value: unknown): number {
  if (typeof value === "string") return hashOfText(value);
  if (typeof value === "number") return value | 0;
  if (typeof value === "bigint") return lowHalf(value) ^ highHalf(value);
  if (typeof value === "boolean") return value ? 1231 : 1237;
  return (value as Overrides).hashCode?.() ?? identityHashCode(value as object);
}

export function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return `${value ?? null}`;
  const isDefault = value.toString === Object.prototype.toString || Array.isArray(value) || ArrayBuffer.isView(value);
  return isDefault ? defaultText(className(value.constructor), hashOf(value)) : `${value.toString()}`;
}

/** What `Object.toString` gives. */
export function defaultText(name: string, hash: number): string {
  return `${name}@${(hash >>> 0).toString(16)}`;
}

export function className(type: { name: string; javaName?: string; _className?: string }): string {
  return type.javaName ?? type._className ?? type.name;
}
