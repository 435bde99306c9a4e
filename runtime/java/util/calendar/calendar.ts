/** java.util.Calendar. It is lenient, and Gregorian for all dates. */
import { exception, nonNull } from "../../lang/client.ts";
import { JavaObject } from "../../lang/object.ts";
import { System } from "../../lang/system.ts";
import { ArrayIndexOutOfBoundsException } from "../../lang/throwable.ts";
import { JavaDate } from "./date.ts";
import { DAY_MS, TimeZone } from "./time-zone.ts";

const FIELD_COUNT = 17;
const COMMON_ERA = 1;

/** A moment as a year, a month, an hour and so on in a time zone. `Calendar.getInstance()` gives one. */
export abstract class Calendar extends JavaObject {
  /** The field for the year. */
  static readonly YEAR = 1;
  /** The field for the month, from `JANUARY`, which is 0. */
  static readonly MONTH = 2;
  /** The field for the day of the month, from 1. */
  static readonly DATE = 5;
  /** The same field as `DATE`. */
  static readonly DAY_OF_MONTH = 5;
  /** The field for the day of the week, from `SUNDAY`, which is 1. */
  static readonly DAY_OF_WEEK = 7;
  /** The field for the half of the day. */
  static readonly AM_PM = 9;
  /** The field for the hour, from 0 to 11. */
  static readonly HOUR = 10;
  /** The field for the hour, from 0 to 23. */
  static readonly HOUR_OF_DAY = 11;
  /** The field for the minute. */
  static readonly MINUTE = 12;
  /** The field for the second. */
  static readonly SECOND = 13;
  /** The field for the millisecond. */
  static readonly MILLISECOND = 14;
  /** Before noon, in `AM_PM`. */
  static readonly AM = 0;
  /** From noon on, in `AM_PM`. */
  static readonly PM = 1;
  /** A value of `DAY_OF_WEEK`. */
  static readonly SUNDAY = 1;
  /** A value of `DAY_OF_WEEK`. */
  static readonly MONDAY = 2;
  /** A value of `DAY_OF_WEEK`. */
  static readonly TUESDAY = 3;
  /** A value of `DAY_OF_WEEK`. */
  static readonly WEDNESDAY = 4;
  /** A value of `DAY_OF_WEEK`. */
  static readonly THURSDAY = 5;
  /** A value of `DAY_OF_WEEK`. */
  static readonly FRIDAY = 6;
  /** A value of `DAY_OF_WEEK`. */
  static readonly SATURDAY = 7;
  /** A value of `MONTH`. */
  static readonly JANUARY = 0;
  /** A value of `MONTH`. */
  static readonly FEBRUARY = 1;
  /** A value of `MONTH`. */
  static readonly MARCH = 2;
  /** A value of `MONTH`. */
  static readonly APRIL = 3;
  /** A value of `MONTH`. */
  static readonly MAY = 4;
  /** A value of `MONTH`. */
  static readonly JUNE = 5;
  /** A value of `MONTH`. */
  static readonly JULY = 6;
  /** A value of `MONTH`. */
  static readonly AUGUST = 7;
  /** A value of `MONTH`. */
  static readonly SEPTEMBER = 8;
  /** A value of `MONTH`. */
  static readonly OCTOBER = 9;
  /** A value of `MONTH`. */
  static readonly NOVEMBER = 10;
  /** A value of `MONTH`. */
  static readonly DECEMBER = 11;

  /** The value of each field. */
  protected fields = new Int32Array(FIELD_COUNT);
  /** 1 for each field that has a value. */
  protected isSet = new Uint8Array(FIELD_COUNT);
  /** Milliseconds since 1970. */
  protected time = System.currentTimeMillis();
  /** @internal */
  _zone = TimeZone.getDefault();
  /** @internal The fields that were set since the time was last worked out, the latest last. */
  _changed: number[] = [];
  private $fieldsAreFresh = false;

  /** A calendar at the present moment, in a zone or in the phone's own. */
  static getInstance(zone: TimeZone | null = TimeZone.getDefault()): Calendar {
    const chosen = nonNull(zone);
    const calendar = new GregorianCalendar();
    calendar._zone = chosen;
    return calendar;
  }

  /** The value of a field, such as `Calendar.YEAR`. Any other number throws ArrayIndexOutOfBoundsException. */
  get(field: number): number {
    if (!READABLE.includes(field)) throw noSuchField(field);
    this.$millis();
    this.$refresh();
    return this.fields[field];
  }

  /** Sets a field. A value that is out of range carries over: the 32nd of January is the 1st of February. */
  set(field: number, value: number): void {
    if (field >>> 0 > MILLISECOND) throw noSuchField(field);
    this.$refresh();
    this.fields[field] = value;
    this.isSet[field] = 1;
    this._changed = [...this._changed.filter((other) => other !== field), field];
  }

  /** The moment. */
  getTime(): JavaDate {
    return new JavaDate(this.getTimeInMillis());
  }

  /** Moves to a moment. */
  setTime(date: JavaDate | null): void {
    this.setTimeInMillis(nonNull(date).getTime());
  }

  /** The moment, in milliseconds since 1970. */
  getTimeInMillis(): number {
    return this.$millis();
  }

  /** Moves to a moment, in milliseconds since 1970. */
  setTimeInMillis(time: number): void {
    this.time = time;
    this._changed = [];
    this.$fieldsAreFresh = false;
  }

  /** The zone that the fields are in. */
  getTimeZone(): TimeZone {
    return this._zone;
  }

  /** Keeps the moment, and gives the fields in another zone. */
  setTimeZone(zone: TimeZone | null): void {
    this._zone = nonNull(zone);
    if (this._changed.length === 0) this.$fieldsAreFresh = false;
  }

  /** Whether `other` is a calendar at a later moment. */
  before(other: unknown): boolean {
    return other instanceof Calendar && this.$millis() < other.$millis();
  }

  /** Whether `other` is a calendar at an earlier moment. */
  after(other: unknown): boolean {
    return other instanceof Calendar && this.$millis() > other.$millis();
  }

  /** Whether `other` is a calendar at the same moment, in the same zone. */
  equals(other: unknown): boolean {
    if (!(other instanceof Calendar) || this.$millis() !== other.$millis()) return false;
    // A game's own zones have no names.
    return this._zone._id === other._zone._id && this._zone.getRawOffset() === other._zone.getRawOffset();
  }

  /** Works out `fields` from `time`. */
  protected abstract computeFields(): void;

  /** Works out `time` from `fields`. */
  protected abstract computeTime(): void;

  private $millis(): number {
    if (this._changed.length > 0) {
      this.computeTime();
      this._changed = [];
      this.$fieldsAreFresh = false;
    }
    return this.time;
  }

  private $refresh(): void {
    if (this.$fieldsAreFresh) return;
    this.$fieldsAreFresh = true;
    this.computeFields();
  }
}

const { YEAR, MONTH, DATE, DAY_OF_WEEK, AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND } = Calendar;
const READABLE = [YEAR, MONTH, DATE, DAY_OF_WEEK, AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND];

function noSuchField(field: number): Error {
  return exception(ArrayIndexOutOfBoundsException, `There is no field ${field}`);
}

/** @internal */
export class GregorianCalendar extends Calendar {
  protected computeFields(): void {
    const date = new Date(this.time + this.$offsetAt(this.time + this._zone.getRawOffset()));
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
  protected computeTime(): void {
    const { fields, _changed: changed } = this;
    const isLater = (field: number, than: number): boolean => changed.indexOf(field) > changed.indexOf(than);
    const date = new Date(0);
    date.setUTCFullYear(fields[YEAR], fields[MONTH], fields[DATE]);
    if (isLater(DAY_OF_WEEK, DATE)) date.setUTCDate(date.getUTCDate() + fields[DAY_OF_WEEK] - 1 - date.getUTCDay());
    const isTwelveHour = isLater(HOUR, HOUR_OF_DAY) || isLater(AM_PM, HOUR_OF_DAY);
    const hour = isTwelveHour ? fields[AM_PM] * 12 + fields[HOUR] : fields[HOUR_OF_DAY];
    const local = date.setUTCHours(hour, fields[MINUTE], fields[SECOND], fields[MILLISECOND]);
    this.time = local - this.$offsetAt(local) || 0;
  }

  /** The zone's offset at a moment of its standard time. A game's own zone may keep summer time. */
  private $offsetAt(standard: number): number {
    // Beyond the range of JavaScript's dates, any day will do.
    const date = new Date(new Date(standard).getTime() || 0);
    const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
    const sinceMidnight = standard - Math.floor(standard / DAY_MS) * DAY_MS;
    return this._zone.getOffset(COMMON_ERA, year, month, day, date.getUTCDay() + 1, sinceMidnight | 0);
  }
}
