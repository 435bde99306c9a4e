/** Everything that decides a run, apart from the game and its events. A replay stores exactly this. */
import type { Store } from "../formats/store.ts";

/** The virtual time that things cost, so that a loop without a sleep runs at a phone's pace. */
export interface Pace {
  /** The least time between frames, unless the game asks for 60 a second. */
  readonly frameMs: number;
  readonly yieldMs: number;
  readonly gcMs: number;
  readonly bytecodesPerMs: number;
}

export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** The date at the start, in milliseconds since 1970. */
  readonly epoch: number;
  /** Minutes ahead of UTC. */
  readonly timeZone: number;
  /** The default text encoding, `microedition.encoding`. */
  readonly encoding: string;
  /** Which MIDlet of the suite to start, from 1. */
  readonly midlet: number;
  /** Values for `getAppProperty` that the host adds to the manifest's. */
  readonly properties: Readonly<Record<string, string>>;
  readonly stores: readonly Store[];
  readonly pace: Pace;
}

export const MAX_SCREEN_SIDE = 2048;

export const DEFAULT_SETUP: Setup = {
  width: 176,
  height: 208,
  seed: 1,
  epoch: 1117627200000, // Noon on 1 June 2005.
  timeZone: 0,
  encoding: "ISO-8859-1",
  midlet: 1,
  properties: {},
  stores: [],
  pace: { frameMs: 1000 / 30, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 20000 },
};

/** The running game's files, as the API sees them. */
export interface Bundle {
  /** A value from the manifest or the JAD. */
  property(name: string): string | null;
  /** A file, by its path from the root of the archive, forgiving the slips that phones forgave. */
  resource(path: string): Uint8Array | null;
}
