/** java.lang.System: the phone's clock, properties and log. */

import { type Additions, addedFor } from "../../kernel/additions.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { systemProperty } from "../../kernel/setup.ts";
import { checkArgument, checkRange, notNull } from "./check.ts";

/** Reading the clock takes a moment, so that a loop which only watches it comes to an end. */
const CLOCK_READ_MS = 1 / 512;

/** `System.out` or `System.err`. */
export interface Printer {
  /** Adds to the present line. */
  print(value: unknown): void;
  /** Adds to the present line and ends it. */
  println(value?: unknown): void;
}

/** @internal */
export const addedProperties: Additions<string> = new Map();

/** @internal Where `System.out` and `System.err` lead. */
export type Channel = "out" | "note";

/** @internal What has been printed since the last line ended. */
export const unfinishedLines = perPhone((phone) => {
  const lines: Record<Channel, string> = { out: "", note: "" };
  for (const kind of ["out", "note"] as const) phone.onStop.push(() => lines[kind] && phone.log(kind, lines[kind]));
  return lines;
});

/** @internal */
export function printToLog(channel: Channel, text: string): void {
  const unfinished = unfinishedLines();
  const lines = text.split("\n");
  lines[0] = unfinished[channel] + lines[0];
  unfinished[channel] = lines.pop() as string;
  for (const line of lines) Phone.current.log(channel, line);
}

function printer(channel: Channel): Printer {
  return {
    print: (value) => printToLog(channel, String(value)),
    println: (value = "") => printToLog(channel, `${value}\n`),
  };
}

/** The phone's clock, properties and log. */
export class System {
  /** The game's output: standard output under `candybar run`, the console in a browser. */
  static readonly out: Printer = printer("out");
  /** Remarks for the log. */
  static readonly err: Printer = printer("note");

  /** The phone's date in milliseconds since 1970. Use this, never `Date.now`. */
  static currentTimeMillis(): number {
    const phone = Phone.current;
    phone.now += CLOCK_READ_MS;
    return phone.date;
  }

  /** A property such as `microedition.platform`, or null. */
  static getProperty(key: string): string | null {
    checkArgument(notNull(key, "key") !== "", "The key is empty");
    return systemProperty(Phone.current.setup, key) ?? addedFor(key, addedProperties) ?? null;
  }

  /** Takes the time that a collection took on a phone, which some games rely on for their pace. */
  static gc(): void {
    const phone = Phone.current;
    if (!phone.setup.instant) phone.now += phone.setup.pace.gcMs;
  }

  /** Copies elements between arrays, or within one. */
  static arraycopy<T>(
    from: ArrayLike<T>,
    start: number,
    to: { length: number; [index: number]: T },
    at: number,
    length: number,
  ): void {
    checkRange(from, start, length);
    checkRange(to, at, length);
    if (at <= start) for (let i = 0; i < length; i++) to[at + i] = from[start + i];
    else for (let i = length - 1; i >= 0; i--) to[at + i] = from[start + i];
  }
}
