/** Everything that decides a run, apart from the game and its events. A replay stores exactly this. */
import type { Store } from "../formats/store.ts";
import { DEFAULT_HANDSET, type Handset } from "./handset.ts";

/** The virtual time that things cost, so that a loop without a sleep runs at a phone's pace. */
export interface Pace {
  /** The least time between frames, unless the game asks for 60 a second. */
  readonly frameMs: number;
  readonly yieldMs: number;
  readonly gcMs: number;
  readonly bytecodesPerMs: number;
}

export interface Setup {
  /**
   * Which edition of the phone's own looks and timing the run has. A change to what a run shows, or when, takes the
   * next number and leaves the earlier ones as they were, so that old replays repeat. docs/handsets.md lists them.
   */
  readonly revision: number;
  readonly handset: Handset;
  /** The screen, which is the handset's unless the player chose another size. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** The date at the start, in milliseconds since 1970. */
  readonly epoch: number;
  /** Minutes ahead of UTC. */
  readonly timeZone: number;
  /** The default text encoding, `microedition.encoding`. */
  readonly encoding: string;
  /** `microedition.locale`, such as "en" or "pt-BR". */
  readonly locale: string;
  /** Values for `System.getProperty` that the player set, over all others. */
  readonly systemProperties: Readonly<Record<string, string>>;
  /** Which MIDlet of the suite to start, from 1. */
  readonly midlet: number;
  /** Values for `getAppProperty` that the host adds to the manifest's. */
  readonly properties: Readonly<Record<string, string>>;
  readonly stores: readonly Store[];
  readonly pace: Pace;
  /** Whether computing and drawing take none of the phone's time, so that a port and its bytecode keep in step. */
  readonly instant: boolean;
}

export const MAX_SCREEN_SIDE = 2048;

/** Whether the phone's own screens are drawn tightly and in a tiny font, so that a few rows fit. */
export function isCompact({ revision, height }: Pick<Setup, "revision" | "height">): boolean {
  return revision > 1 && height < 100;
}

export const DEFAULT_SETUP: Setup = {
  revision: 2,
  handset: DEFAULT_HANDSET,
  width: 176,
  height: 208,
  seed: 1,
  epoch: 1117627200000, // Noon on 1 June 2005.
  timeZone: 0,
  encoding: "ISO-8859-1",
  locale: "en",
  systemProperties: {},
  midlet: 1,
  properties: {},
  stores: [],
  pace: { frameMs: 1000 / 30, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 20000 },
  instant: false,
};

/** The value that a setup gives to a system property, if any. */
export function systemProperty(setup: Setup, key: string): string | undefined {
  const properties = {
    ...setup.handset.properties,
    "microedition.encoding": setup.encoding,
    "microedition.locale": setup.locale,
    ...setup.systemProperties,
  };
  return new Map(Object.entries(properties)).get(key);
}

/** The running game's files, as the API sees them. */
export interface Bundle {
  /** A value from the manifest or the JAD. */
  property(name: string): string | null;
  /** A file, by its path from the root of the archive, forgiving the slips that phones forgave. */
  resource(path: string): Uint8Array | null;
}
