/** Small sums that the screens and the saves share. */

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `value` brought into 0 to `count - 1` by wrapping round. */
export function wrap(value: number, count: number): number {
  return ((value % count) + count) % count;
}

/** Whether something read from a save or a link is a list of whole numbers. */
export function isIntegers(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(Number.isSafeInteger);
}
