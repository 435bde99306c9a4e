/** The flags that set a phone up: its handset, its screen, its seed and its MIDlet. */
import { readScreen, SCREEN_RULE } from "../formats/cartridge-phone.ts";
import { FormatError } from "../formats/format-error.ts";
import type { ScreenSize } from "../formats/screen-size.ts";
import type { Suite } from "../formats/suite.ts";
import { gameSetup } from "../hosts/headless/game-setup.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { type Flag, type Flags, wholeNumber } from "./command.ts";

export const SETUP_FLAGS = {
  handset: { value: "ID", help: "A handset such as siemens-c65, or auto for the one that the page would choose" },
  screen: { value: "WxH", help: "For a .jar: another size of screen than the handset's" },
  midlet: { value: "N", help: "For a .jar: which MIDlet of the suite (default 1)" },
  seed: { value: "N", help: "Fixes every random number (default 1)" },
} satisfies Record<string, Flag>;

export function setupFrom(flags: Flags, suite: Suite): Setup {
  const jarOnly = ["screen", "midlet"].find((name) => flags[name] !== undefined);
  if (jarOnly && suite.kind !== "jar") throw new FormatError(`--${jarOnly} is only for a .jar.`);
  const midlet = wholeNumber(flags, "midlet", 1, 999) ?? 1;
  if (midlet > Math.max(1, suite.midlets.length)) {
    const list = suite.midlets.map(({ name }, index) => `${index + 1} ${name}`).join(", ") || "1";
    throw new FormatError(`${suite.fileName} has no MIDlet ${midlet}. Give --midlet one of: ${list}.`);
  }
  return {
    ...gameSetup(suite, { handset: flags.handset, screen: parseScreen(flags.screen) }),
    midlet,
    instant: flags.instant !== undefined,
    seed: seedFrom(flags),
  };
}

export function seedFrom(flags: Flags): number {
  return wholeNumber(flags, "seed", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? DEFAULT_SETUP.seed;
}

export function parseScreen(text: string | undefined): ScreenSize | undefined {
  const size = readScreen(text ?? "");
  if (size || text === undefined) return size;
  throw new FormatError(`--screen must be ${SCREEN_RULE}, not "${text}".`);
}
