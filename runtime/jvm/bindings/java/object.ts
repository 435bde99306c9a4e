/** java.lang.Object. Its methods also serve arrays and the API's objects, so they keep no state in fields. */

import { type Lockable, timeout } from "../../../java/lang/monitor.ts";
import { defaultText, identityHashCode } from "../../../java/lang/object-methods.ts";
import { dotted } from "../../classfile/descriptor.ts";
import { notify, wait } from "../../machine/monitors.ts";
import { longToDouble } from "../../machine/numbers.ts";
import { ask, classOf, type Reference } from "../../machine/types.ts";
import { type ClassObject, classObject } from "./class.ts";
import { JavaString } from "./string.ts";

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
    return new JavaString(defaultText(dotted(classOf(this).name), ask(this, "hashCode()I")));
  }

  "notify()"(): void {
    notify(this, false);
  }

  "notifyAll()"(): void {
    notify(this, true);
  }

  "wait()"(): void {
    wait(this, Infinity);
  }

  "wait(J)"(low: number, high: number): void {
    wait(this, timeout(longToDouble(low, high), 0));
  }

  "wait(JI)"(low: number, high: number, nanos: number): void {
    wait(this, timeout(longToDouble(low, high), nanos));
  }
}
