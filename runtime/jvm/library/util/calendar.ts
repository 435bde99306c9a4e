/** java.util.Calendar. It is lenient, and Gregorian for all dates. */
import { badIndex } from "../../machine/arrays.ts";
import { cpu } from "../../machine/cpu.ts";
import { doubleToLong, longToDouble } from "../../machine/numbers.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import { DAY_MS, defaultZone, JavaDate, now, type TimeZone } from "./date.ts";

const FIELDS = {
  YEAR: 1,
  MONTH: 2,
  DATE: 5,
  DAY_OF_MONTH: 5,
  DAY_OF_WEEK: 7,
  AM_PM: 9,
  HOUR: 10,
  HOUR_OF_DAY: 11,
  MINUTE: 12,
  SECOND: 13,
  MILLISECOND: 14,
};
const { YEAR, MONTH, DATE, DAY_OF_WEEK, AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND } = FIELDS;
const FIELD_COUNT = 17;
const COMMON_ERA = 1;

const numbered = (first: number, names: string): object =>
  Object.fromEntries(names.split(" ").map((name, i) => [name, first + i]));

export const CALENDAR_CONSTANTS = {
  ...FIELDS,
  ...numbered(0, "AM PM"),
  ...numbered(1, "SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY"),
  ...numbered(0, "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"),
};

export class Calendar {
  fields = new Int32Array(FIELD_COUNT);
  isSet = new Uint8Array(FIELD_COUNT);
  time = 0;
  timeHigh = 0;
  protected zone: TimeZone = defaultZone();
  /** The fields that were set since the time was last worked out, the latest last. */
  protected changed: number[] = [];
  private $fieldsAreFresh = false;

  static "getInstance()<Calendar>"(): Calendar {
    return Calendar["getInstance(<TimeZone>)<Calendar>"](defaultZone());
  }

  static "getInstance(<TimeZone>)<Calendar>"(zone: TimeZone | null): Calendar {
    const calendar = new GregorianCalendar();
    calendar.zone = nonNull(zone);
    calendar["<init>()"]();
    return calendar;
  }

  protected setMillis(time: number): void {
    this.time = doubleToLong(time);
    this.timeHigh = cpu.high;
  }

  private $millis(): number {
    if (this.changed.length > 0) {
      ask(this, "computeTime()");
      this.changed = [];
      this.$fieldsAreFresh = false;
    }
    return longToDouble(this.time, this.timeHigh);
  }

  private $refresh(field: number): void {
    if (field >>> 0 >= FIELD_COUNT) throw badIndex(this.fields, field);
    if (this.$fieldsAreFresh) return;
    this.$fieldsAreFresh = true;
    ask(this, "computeFields()");
  }

  "<init>()"(): void {
    this.setMillis(now());
  }

  "get(I)I"(field: number): number {
    this.$millis();
    this.$refresh(field);
    return this.fields[field];
  }

  "set(II)"(field: number, value: number): void {
    this.$refresh(field);
    this.fields[field] = value;
    this.isSet[field] = 1;
    this.changed = [...this.changed.filter((other) => other !== field), field];
  }

  "getTimeInMillis()J"(): number {
    this.$millis();
    cpu.high = this.timeHigh;
    return this.time;
  }

  "setTimeInMillis(J)"(low: number, high: number): void {
    this.time = low;
    this.timeHigh = high;
    this.changed = [];
    this.$fieldsAreFresh = false;
  }

  "getTime()<Date>"(): JavaDate {
    const date = new JavaDate();
    date["setTime(J)"](ask(this, "getTimeInMillis()J"), cpu.high);
    return date;
  }

  "setTime(<Date>)"(date: JavaDate | null): void {
    ask(this, "setTimeInMillis(J)", ask(nonNull(date), "getTime()J"), cpu.high);
  }

  "getTimeZone()<TimeZone>"(): TimeZone {
    return this.zone;
  }

  "setTimeZone(<TimeZone>)"(zone: TimeZone | null): void {
    this.zone = nonNull(zone);
    if (this.changed.length === 0) this.$fieldsAreFresh = false;
  }

  "before(<Object>)Z"(other: Reference | null): number {
    return +(other instanceof Calendar && this.$millis() < other.$millis());
  }

  "after(<Object>)Z"(other: Reference | null): number {
    return +(other instanceof Calendar && this.$millis() > other.$millis());
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(other instanceof Calendar && this.$millis() === other.$millis() && this.zone.id === other.zone.id);
  }
}

export class GregorianCalendar extends Calendar {
  /** The zone's offset at a moment of its standard time. A game's own zone may keep summer time. */
  private $offsetAt(standard: number): number {
    // Beyond the range of JavaScript's dates, any day will do.
    const date = new Date(new Date(standard).getTime() || 0);
    const day = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCDay() + 1];
    const sinceMidnight = standard - Math.floor(standard / DAY_MS) * DAY_MS;
    return ask(this.zone, "getOffset(IIIIII)I", COMMON_ERA, ...day.map((value) => value | 0), sinceMidnight | 0);
  }

  "computeFields()"(): void {
    const time = longToDouble(this.time, this.timeHigh);
    const date = new Date(time + this.$offsetAt(time + ask<number>(this.zone, "getRawOffset()I")));
    const hour = date.getUTCHours();
    Object.assign(this.fields, {
      [YEAR]: date.getUTCFullYear(),
      [MONTH]: date.getUTCMonth(),
      [DATE]: date.getUTCDate(),
      [DAY_OF_WEEK]: date.getUTCDay() + 1,
      [AM_PM]: hour / 12,
      [HOUR]: hour % 12,
      [HOUR_OF_DAY]: hour,
      [MINUTE]: date.getUTCMinutes(),
      [SECOND]: date.getUTCSeconds(),
      [MILLISECOND]: date.getUTCMilliseconds(),
    });
    this.isSet.fill(1);
  }

  /** Where two fields say the same thing, the one that was set last wins. */
  "computeTime()"(): void {
    const { fields, changed } = this;
    const isLater = (field: number, than: number): boolean => changed.indexOf(field) > changed.indexOf(than);
    const date = new Date(0);
    date.setUTCFullYear(fields[YEAR], fields[MONTH], fields[DATE]);
    if (isLater(DAY_OF_WEEK, DATE)) date.setUTCDate(date.getUTCDate() + fields[DAY_OF_WEEK] - 1 - date.getUTCDay());
    const isTwelveHour = isLater(HOUR, HOUR_OF_DAY) || isLater(AM_PM, HOUR_OF_DAY);
    const hour = isTwelveHour ? fields[AM_PM] * 12 + fields[HOUR] : fields[HOUR_OF_DAY];
    const local = date.setUTCHours(hour, fields[MINUTE], fields[SECOND], fields[MILLISECOND]);
    this.setMillis(local - this.$offsetAt(local));
  }
}
