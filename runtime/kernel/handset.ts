/** A model of phone, as the plain data that a `Setup` carries. The table of models is in `runtime/handsets`. */
import type { KeyName } from "./keys.ts";

export interface Handset {
  /** Such as "nokia-6630". */
  readonly id: string;
  readonly name: string;
  /** The model's own screen. A run has the size in its `Setup`, which the player may have changed. */
  readonly width: number;
  readonly height: number;
  /** The height of a full-screen canvas. */
  readonly fullHeight: number;
  /** The height of a plain canvas that has commands. 0 means the screen's, less a soft-key bar. */
  readonly plainHeight: number;
  /** Whether a plain canvas has that height even without commands. Otherwise it then has the full-screen one's. */
  readonly keepsBars?: boolean;
  /** The codes that differ from those in `KEYS`. A canvas never hears a key whose code is 0. */
  readonly keys: Readonly<Partial<Record<KeyName, number>>>;
  /** Of the small, medium and large font. */
  readonly fontHeights: readonly number[];
  /** 1 is monochrome. */
  readonly bitsPerPixel: number;
  /** What `DirectGraphics.getNativePixelFormat` gives. */
  readonly pixelFormat: number;
  /** What `Runtime.totalMemory` gives, in bytes. */
  readonly heapSize: number;
  /** For `System.getProperty`. */
  readonly properties: Readonly<Record<string, string>>;
  /** Whose own APIs exist on it: any of "nokia", "siemens", "samsung", "motorola" and "lg". */
  readonly makers: readonly string[];
}

/** The phone of the menu and of cartridges, and of a suite that shows no sign of another. */
export const DEFAULT_HANDSET: Handset = {
  id: "nokia-6630",
  name: "Nokia 6630",
  width: 176,
  height: 208,
  fullHeight: 208,
  plainHeight: 0,
  keys: {},
  fontHeights: [13, 15, 17],
  bitsPerPixel: 24,
  pixelFormat: 4444,
  // Some games take 8,000,000 or more for a sign of an emulator, and refuse to start.
  heapSize: 7 << 20,
  properties: {
    "microedition.platform": "Nokia6630/4.03.38",
    "microedition.configuration": "CLDC-1.1",
    "microedition.profiles": "MIDP-2.0",
    "supports.mixing": "true",
  },
  makers: ["nokia"],
};
