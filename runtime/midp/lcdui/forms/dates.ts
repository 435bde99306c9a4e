/** A date as five numbers, for a DateField. Only `Date`'s UTC arithmetic is used, never the host's clock or zone. */

/** The index of each number. Months count from 1. */
export const YEAR = 0;
export const MONTH = 1;
export const DAY = 2;
export const HOUR = 3;
export const MINUTE = 4;

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function splitDate(ms: number): number[] {
  const date = new Date(ms);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate(), date.getUTCHours(), date.getUTCMinutes()];
}

export function joinDate([year, month, day, hour, minute]: readonly number[]): number {
  // Date.UTC would take a year below 100 for one of the 1900s.
  return new Date(Date.UTC(2000, 0, 1, hour, minute)).setUTCFullYear(year, month - 1, day);
}

/** The least and the greatest value of one number, given the others. */
export function rangeOf(parts: readonly number[], unit: number): [least: number, most: number] {
  if (unit === DAY) return [1, splitDate(joinDate([parts[YEAR], parts[MONTH] + 1, 0, 0, 0]))[DAY]];
  if (unit === YEAR) return [1, 9999];
  return unit === MONTH ? [1, 12] : [0, unit === HOUR ? 23 : 59];
}

export function spell(parts: readonly number[], unit: number): string {
  return unit === MONTH ? MONTHS[parts[MONTH] - 1] : `${parts[unit]}`.padStart(unit >= HOUR ? 2 : 1, "0");
}
