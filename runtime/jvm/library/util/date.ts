/** java.util.Date and TimeZone. The phone has one zone, at a fixed distance from UTC. */
import { checkArgument } from "../../../java/lang/check.ts";
import { System } from "../../../java/lang/system.ts";
import { Phone } from "../../../kernel/phone.ts";
import { newReferenceArray, type ReferenceArray } from "../../machine/arrays.ts";
import { cpu, settle } from "../../machine/cpu.ts";
import { doubleToLong, longToDouble } from "../../machine/numbers.ts";
import { arrayClassOf, classOf, type Reference } from "../../machine/types.ts";
import { intern, JavaString, textOf } from "../lang/string.ts";

const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** The date, once the clock has caught up with the work that was done. */
export function now(): number {
  settle();
  return System.currentTimeMillis();
}

export class JavaDate {
  private $low: number;
  private $high: number;

  constructor(time = 0) {
    this.$low = doubleToLong(time);
    this.$high = cpu.high;
  }

  /** For the TypeScript API, which takes any object that has this. */
  getTime(): number {
    return longToDouble(this.$low, this.$high);
  }

  "<init>()"(): void {
    this["<init>(J)"](doubleToLong(now()), cpu.high);
  }

  "<init>(J)"(low: number, high: number): void {
    this.$low = low;
    this.$high = high;
  }

  "setTime(J)"(low: number, high: number): void {
    this["<init>(J)"](low, high);
  }

  "getTime()J"(): number {
    cpu.high = this.$high;
    return this.$low;
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(other instanceof JavaDate && other.$low === this.$low && other.$high === this.$high);
  }

  "hashCode()I"(): number {
    return this.$low ^ this.$high;
  }

  "toString()<String>"(): JavaString {
    const zone = defaultZone();
    const [weekday, day, month, year, time] = new Date(this.getTime() + zone.offset).toUTCString().split(/,? /);
    return new JavaString(`${weekday} ${month} ${day} ${time} ${zone.id} ${Number(year)}`);
  }
}

export class TimeZone {
  id: string | null = null;

  static "getDefault()<TimeZone>" = defaultZone;

  static "getTimeZone(<String>)<TimeZone>"(name: JavaString | null): TimeZone {
    const [, sign, hours = "0", minutes = "0"] = /^GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/.exec(textOf(name)) ?? [];
    const offset = (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1);
    return new FixedZone(offset, textOf(name) === "UTC" ? "UTC" : sign ? undefined : "GMT");
  }

  static "getAvailableIDs()[<String>"(): ReferenceArray {
    const ids = [...new Set(["GMT", "UTC", defaultZone().id])].map((id) => intern(id));
    return Object.assign(newReferenceArray(arrayClassOf(classOf(ids[0])), ids.length), ids);
  }

  "<init>()"(): void {}

  "getID()<String>"(): JavaString | null {
    return this.id === null ? null : intern(this.id);
  }
}

export class FixedZone extends TimeZone {
  declare id: string;
  /** Milliseconds ahead of UTC. */
  readonly offset: number;

  constructor(minutes: number, id?: string) {
    super();
    this.offset = (minutes * MINUTE_MS) | 0;
    this.id = id ?? `GMT${minutes < 0 ? "-" : "+"}${new Date(Math.abs(this.offset)).toISOString().slice(11, 16)}`;
  }

  "getRawOffset()I"(): number {
    return this.offset;
  }

  "getOffset(IIIIII)I"(era: number, _year: number, month: number, day: number, weekday: number, ms: number): number {
    const isDate = era >>> 0 < 2 && month >>> 0 < 12 && (day - 1) >>> 0 < 31 && (weekday - 1) >>> 0 < 7;
    checkArgument(isDate && ms >>> 0 < DAY_MS, "There is no such time");
    return this.offset;
  }

  "useDaylightTime()Z"(): number {
    return 0;
  }
}

export function defaultZone(): FixedZone {
  const { timeZone } = Phone.current.setup;
  return new FixedZone(timeZone, timeZone ? undefined : "GMT");
}
