/** Options: saved numbers that a menu row steps through. */

import type { Item } from "./menu.ts";
import { clamp, wrap } from "./numbers.ts";
import type { Tally } from "./slot.ts";

export interface Option {
  /** Its name in the save, which must never change. */
  readonly key: string;
  readonly label: string;
  /** A name for each value from 0. Without them the number is shown. */
  readonly names?: readonly string[];
  /** The least and the most value of an option without names. */
  range?(values: Tally): readonly [least: number, most: number];
  readonly initial?: number;
}

export const SOUND: Option = { key: "sound", label: "SOUND", names: ["OFF", "ON"], initial: 1 };

export function rangeOf(values: Tally, option: Option): readonly [number, number] {
  return option.range?.(values) ?? [0, (option.names?.length ?? 1) - 1];
}

/** An option's value, always within its range. */
export function readOption(values: Tally, option: Option): number {
  return clamp(Math.floor(values.get(option.key, option.initial)), ...rangeOf(values, option));
}

/** A menu row that shows an option. Left and right change it, and fire steps on. */
export function optionItem(values: Tally, option: Option): Item {
  const step = (by: number): void => {
    const [least, most] = rangeOf(values, option);
    values.set(option.key, least + wrap(readOption(values, option) - least + by, most - least + 1));
  };
  return {
    get label(): string {
      const value = readOption(values, option);
      return `${option.label}: ${option.names?.[value] ?? value}`;
    },
    act: () => step(1),
    step,
  };
}
