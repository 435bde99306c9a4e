/** The handset and the screen that a cartridge's manifest asks for. */
import type { ScreenSize } from "./screen-size.ts";
import type { Suite } from "./suite.ts";

export const HANDSET_ATTRIBUTE = "Candybar-Handset";
export const SCREEN_ATTRIBUTE = "Candybar-Screen";

const MIN_SIDE = 32;
const MAX_SIDE = 2048;

/** What a size must be, for messages. */
export const SCREEN_RULE = `like 240x320, with sides from ${MIN_SIDE} to ${MAX_SIDE}`;

/** Whatever is left out is as on the default phone. */
export interface CartridgePhone {
  /** A handset's id. A later release may have written one that this release lacks. */
  readonly handset?: string;
  readonly screen?: ScreenSize;
}

export function cartridgePhone({ property }: Pick<Suite, "property">): CartridgePhone {
  return { handset: property(HANDSET_ATTRIBUTE) || undefined, screen: readScreen(property(SCREEN_ATTRIBUTE) ?? "") };
}

/** A size that follows `SCREEN_RULE`, or undefined. */
export function readScreen(text: string): ScreenSize | undefined {
  const [width, height] = /^(\d+) *[x×] *(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  return Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE ? { width, height } : undefined;
}
