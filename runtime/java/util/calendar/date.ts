/** java.util.Date. It keeps two halves, since bytecode may put any `long` in one and expects it back. */
import { highHalf, longToDouble, lowHalf } from "../../lang/halves.ts";
import { JavaObject } from "../../lang/object.ts";
import { System } from "../../lang/system.ts";
import { DAY_MS, TimeZone } from "./time-zone.ts";

/** Dates and weekdays repeat after this long, which brings any `long` within the range of JavaScript's dates. */
const CYCLE_YEARS = 400;
const CYCLE_MS = 146_097 * DAY_MS;

/** Java's `Date`: a moment, in milliseconds since 1970. A Calendar tells its day and hour. */
export class JavaDate extends JavaObject {
  /** @internal */
  _low: number;
  /** @internal */
  _high: number;

  /** A moment, or the present one by the phone's clock. */
  constructor(time: number | bigint = System.currentTimeMillis()) {
    super();
    this._low = lowHalf(time);
    this._high = highHalf(time);
  }

  /** Milliseconds since 1970. */
  getTime(): number {
    return longToDouble(this._low, this._high);
  }

  /** The same with every bit, for a time beyond 2^53. */
  getBigTime(): bigint {
    return (BigInt(this._high) << BigInt(32)) + BigInt(this._low >>> 0);
  }

  /** Moves to another moment. */
  setTime(time: number | bigint): void {
    this._low = lowHalf(time);
    this._high = highHalf(time);
  }

  /** Whether `other` is a date for the same moment. */
  equals(other: unknown): boolean {
    return other instanceof JavaDate && other._low === this._low && other._high === this._high;
  }

  /** Java's hash code, which decides the order of a Hashtable. */
  hashCode(): number {
    return this._low ^ this._high;
  }

  /** The moment in the phone's zone, such as "Wed Jun 01 12:00:00 GMT 2005". */
  override toString(): string {
    const zone = TimeZone.getDefault();
    const local = longToDouble(this._low, this._high) + zone.getRawOffset();
    const rest = local % CYCLE_MS;
    const [weekday, day, month, near, time] = new Date(rest).toUTCString().split(/,? /);
    const year = Number(near) + Math.round((local - rest) / CYCLE_MS) * CYCLE_YEARS;
    // The year before 1 is 1 BC, and is written as 1.
    const digits = `${Math.max(year, 1 - year)}`.padStart(4, "0");
    return `${weekday} ${month} ${day} ${time} ${zone.getID()} ${digits}`;
  }
}
