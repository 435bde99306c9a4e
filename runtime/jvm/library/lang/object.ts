/** java.lang.Object. Its methods also serve arrays and the API's objects, so they keep no state in fields. */

import { checkArgument } from "../../../java/lang/check.ts";
import type { Lockable } from "../../../java/lang/monitor.ts";
import { Phone, perPhone } from "../../../kernel/phone.ts";
import { dotted } from "../../classfile/descriptor.ts";
import { notify, wait } from "../../machine/monitors.ts";
import { longToDouble } from "../../machine/numbers.ts";
import { ask, classOf, type Reference } from "../../machine/types.ts";
import { type ClassObject, classObject } from "./class.ts";
import { JavaString } from "./string.ts";

const MAX_NANOS = 999_999;

const identities = perPhone(() => new WeakMap<object, number>());

export function identityHashCode(object: object): number {
  const hashes = identities();
  if (!hashes.has(object)) hashes.set(object, Phone.current.nextSeed() >>> 1);
  return hashes.get(object) as number;
}

function waitFor(object: Lockable, ms: number, nanos: number): void {
  checkArgument(ms >= 0 && nanos >= 0 && nanos <= MAX_NANOS, "timeout value out of range");
  wait(object, ms + Math.sign(nanos) || Infinity);
}

export class JavaRoot {
  declare $monitor: Lockable["$monitor"];

  "<init>()"(): void {}

  "getClass()<Class>"(): ClassObject {
    return classObject(classOf(this));
  }

  "hashCode()I"(): number {
    return identityHashCode(this);
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(this === other);
  }

  "toString()<String>"(): JavaString {
    const hash = ask<number>(this, "hashCode()I") >>> 0;
    return new JavaString(`${dotted(classOf(this).name)}@${hash.toString(16)}`);
  }

  "notify()"(): void {
    notify(this, false);
  }

  "notifyAll()"(): void {
    notify(this, true);
  }

  "wait()"(): void {
    waitFor(this, 0, 0);
  }

  "wait(J)"(low: number, high: number): void {
    waitFor(this, longToDouble(low, high), 0);
  }

  "wait(JI)"(low: number, high: number, nanos: number): void {
    waitFor(this, longToDouble(low, high), nanos);
  }
}
