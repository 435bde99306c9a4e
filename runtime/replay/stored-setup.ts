/** Reads a `Setup` back from JSON, whichever release wrote it. */
import { FormatError } from "../formats/format-error.ts";
import { storesFromJson } from "../formats/saves.ts";
import { DEFAULT_HANDSET, type Handset } from "../kernel/handset.ts";
import { DEFAULT_SETUP, MAX_SCREEN_SIDE, type Setup } from "../kernel/setup.ts";
import { like, list } from "./shapes.ts";

/** What the first release did not write down, because it had no choice of it. */
const FIRST_RELEASE: Partial<Setup> = {
  revision: 1,
  handset: { ...DEFAULT_HANDSET, heapSize: 8 << 20 },
  locale: "en",
  systemProperties: {},
  instant: false,
};

const isSide = (side: number): boolean => Number.isInteger(side) && side > 0 && side <= MAX_SCREEN_SIDE;
const isFontHeight = (height: number): boolean => Number.isInteger(height) && height >= 8 && height <= 32;
const isText = (value: unknown): boolean => typeof value === "string";

/** Throws a FormatError that names the first fault. */
export function readSetup(json: unknown): Setup {
  const setup = like(DEFAULT_SETUP, { ...FIRST_RELEASE, ...Object(json) }, "setup");
  const pace = like(DEFAULT_SETUP.pace, setup.pace, "pace");
  if (!isSide(setup.width) || !isSide(setup.height)) throw new FormatError("the screen has an impossible size");
  if (!Object.values(pace).every((cost) => cost > 0)) throw new FormatError("the pace is not positive");
  checkHandset(like(DEFAULT_HANDSET, setup.handset, "the handset"));
  if (![setup.systemProperties, setup.handset.properties].flatMap(Object.values).every(isText)) {
    throw new FormatError("a system property is not text");
  }
  return { ...setup, stores: storesFromJson(setup.stores, "the setup") };
}

function checkHandset({ width, height, fullHeight, plainHeight, keys, fontHeights, makers }: Handset): void {
  const sides = [width, height, fullHeight, plainHeight || height];
  if (!sides.every(isSide) || Math.max(fullHeight, plainHeight) > height) {
    throw new FormatError("the handset has an impossible size");
  }
  if (!Object.values(keys).every(Number.isInteger)) throw new FormatError("a key's code is not a whole number");
  if (list(fontHeights, "fontHeights").length !== 3 || !fontHeights.every(isFontHeight)) {
    throw new FormatError("the handset does not have three sizes of font");
  }
  list(makers, "makers");
}
