/** Lists of the sizes that a suite has, cut down to those that could say something of a screen. */
import type { ScreenSize } from "../../formats/screen-size.ts";

export interface CountedSize extends ScreenSize {
  readonly count: number;
}

/** Evidence is stored, so it stays short whatever the file. */
const MAX_SIZES = 40;

export function couldBeScreen({ width, height }: ScreenSize): boolean {
  return width >= 96 && width <= 1024 && height >= 54 && height <= 1024;
}

/** Each size once, the commonest first. */
export function tally(sizes: readonly ScreenSize[]): CountedSize[] {
  const counted = new Map<string, CountedSize>();
  for (const { width, height } of sizes.filter(couldBeScreen)) {
    const key = `${width}x${height}`;
    counted.set(key, { width, height, count: (counted.get(key)?.count ?? 0) + 1 });
  }
  return [...counted.values()].sort((a, b) => b.count - a.count || b.width - a.width).slice(0, MAX_SIZES);
}
