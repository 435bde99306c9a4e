/** The flags that set a phone up: its seed, its screen, its MIDlet and its saves. */
import { FormatError } from "../formats/format-error.ts";
import type { ScreenSize } from "../formats/screen-size.ts";
import type { Suite } from "../formats/suite.ts";
import { DEFAULT_SETUP, MAX_SCREEN_SIDE, type Setup } from "../kernel/setup.ts";
import { type Flags, wholeNumber } from "./command.ts";
import { loadStores } from "./saves-file.ts";

const MIN_SIDE = 32;

export function setupFrom(flags: Flags, suite: Suite): Setup {
  const jarOnly = ["screen", "midlet"].find((name) => flags[name] !== undefined);
  if (jarOnly && suite.kind !== "jar") throw new FormatError(`--${jarOnly} is only for a .jar.`);
  const midlet = wholeNumber(flags, "midlet", 1, 999) ?? 1;
  if (midlet > Math.max(1, suite.midlets.length)) {
    const list = suite.midlets.map(({ name }, index) => `${index + 1} ${name}`).join(", ") || "1";
    throw new FormatError(`${suite.fileName} has no MIDlet ${midlet}. Give --midlet one of: ${list}.`);
  }
  return {
    ...DEFAULT_SETUP,
    ...parseScreen(flags.screen),
    midlet,
    seed: wholeNumber(flags, "seed", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? DEFAULT_SETUP.seed,
    stores: flags.saves ? loadStores(flags.saves, suite) : [],
  };
}

export function parseScreen(text: string | undefined): ScreenSize | undefined {
  if (text === undefined) return undefined;
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SCREEN_SIDE) return { width, height };
  throw new FormatError(
    `--screen must be like 240x320, with sides from ${MIN_SIDE} to ${MAX_SCREEN_SIDE}, not "${text}".`,
  );
}
