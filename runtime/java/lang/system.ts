/** java.lang.System: the phone's clock, properties and log. */

import type { LogEntry } from "../../kernel/host.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { checkArgument, checkRange, notNull } from "./check.ts";

/** Reading the clock takes a moment, so that a loop which only watches it comes to an end. */
const CLOCK_READ_MS = 1 / 512;

const PROPERTIES = new Map([
  ["microedition.platform", "Nokia6630/4.03.38"],
  ["microedition.configuration", "CLDC-1.1"],
  ["microedition.profiles", "MIDP-2.0"],
  ["microedition.locale", "en"],
  ["supports.mixing", "true"],
]);

/** `System.out` or `System.err`. */
export interface Printer {
  /** Adds to the present line. */
  print(value: unknown): void;
  /** Adds to the present line and ends it. */
  println(value?: unknown): void;
}

function printer(kind: LogEntry["kind"]): Printer {
  const unfinished = perPhone((phone) => {
    const line = { text: "" };
    phone.onStop.push(() => line.text && phone.log(kind, line.text));
    return line;
  });
  const print = (value: unknown): void => {
    const line = unfinished();
    const lines = String(value).split("\n");
    lines[0] = line.text + lines[0];
    line.text = lines.pop() as string;
    for (const text of lines) Phone.current.log(kind, text);
  };
  return { print, println: (value = "") => print(`${value}\n`) };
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
    return key === "microedition.encoding" ? Phone.current.setup.encoding : (PROPERTIES.get(key) ?? null);
  }

  /** Takes the time that a collection took on a phone, which some games rely on for their pace. */
  static gc(): void {
    const phone = Phone.current;
    phone.now += phone.setup.pace.gcMs;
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
