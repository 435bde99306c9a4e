/** java.util.TimeZone. The phone knows only zones at a fixed distance from UTC. */
import { Phone } from "../../../kernel/phone.ts";
import { checkArgument } from "../../lang/check.ts";
import { nonNull } from "../../lang/client.ts";
import { JavaObject } from "../../lang/object.ts";

const MINUTE_MS = 60_000;
const MOST_DAYS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** @internal */
export const DAY_MS = 86_400_000;

/** How far local time is ahead of UTC. */
export abstract class TimeZone extends JavaObject {
  /** @internal */
  _id: string | null = null;

  /** The phone's own zone. */
  static getDefault(): TimeZone {
    const { timeZone } = Phone.current.setup;
    return new FixedZone(timeZone, timeZone ? undefined : "GMT");
  }

  /** The zone for "UTC", or for a name such as "GMT+5:30". Any other name gives GMT. */
  static getTimeZone(name: string | null): TimeZone {
    const [, sign, hours = "0", minutes = "0"] =
      /^GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/.exec(nonNull(name)) ?? [];
    const offset = (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1);
    return new FixedZone(offset, name === "UTC" ? "UTC" : sign ? undefined : "GMT");
  }

  /** "GMT", "UTC" and the name of the phone's own zone. */
  static getAvailableIDs(): string[] {
    return [...new Set(["GMT", "UTC", TimeZone.getDefault()._id as string])];
  }

  /** The zone's name. Null for a game's own zone. */
  getID(): string | null {
    return this._id;
  }

  /** Milliseconds ahead of UTC at a moment of standard time, counting summer time. `era` is 1 for AD. */
  abstract getOffset(era: number, year: number, month: number, day: number, weekday: number, ms: number): number;

  /** Milliseconds ahead of UTC in winter. */
  abstract getRawOffset(): number;

  /** Whether the zone keeps summer time. */
  abstract useDaylightTime(): boolean;
}

/** @internal */
export class FixedZone extends TimeZone {
  private readonly $offset: number;

  constructor(minutes: number, id?: string) {
    super();
    this.$offset = (minutes * MINUTE_MS) | 0;
    this._id = id ?? `GMT${minutes < 0 ? "-" : "+"}${new Date(Math.abs(this.$offset)).toISOString().slice(11, 16)}`;
  }

  getOffset(era: number, _year: number, month: number, day: number, weekday: number, ms: number): number {
    const isDate = era >>> 0 < 2 && (day - 1) >>> 0 < MOST_DAYS[month] && (weekday - 1) >>> 0 < 7;
    checkArgument(isDate && ms >>> 0 < DAY_MS, "There is no such time");
    return this.$offset;
  }

  getRawOffset(): number {
    return this.$offset;
  }

  useDaylightTime(): boolean {
    return false;
  }
}
