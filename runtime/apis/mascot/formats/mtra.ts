/** Reads actions from an MTRA file: for each bone, key frames of how it differs from the figure at rest. */

import { ONE } from "../fixed.ts";
import { openFile, type Reader } from "./reader.ts";

/** Keys end to end. Each is a frame and then its values: one for a roll, and three for the rest. */
export type Track = Int32Array;

/** These apply in the order scale, roll, aim, move. */
export interface Tracks {
  readonly move: Track;
  /** 4096 is full size. */
  readonly scale: Track;
  /** The direction that the bone's z axis is turned to. */
  readonly aim: Track;
  /** The turn about that axis, in 4096ths. */
  readonly roll: Track;
}

/** Key frames, one matrix for the whole action, or null for a bone that stays at rest. */
export type Motion = Tracks | Float64Array | null;

export interface Action {
  readonly frames: number;
  readonly motions: readonly Motion[];
  /** Pairs of a frame and the pattern that shows from then on. */
  readonly patterns: Int32Array;
}

/** Which tracks a bone has. `AIMED_AT_OFFSET` has one move and one roll for the whole action. */
const Kind = { MATRIX: 0, AT_REST: 1, SCALED: 2, AIMED_AT_OFFSET: 3, ROLLED: 4, AIMED: 5, MOVED: 6 } as const;
/** How many bones there are of each kind, and how much memory they need. */
const TOTALS_BYTES = 20;
const FIRST_WITH_PATTERNS = 5;

const STILL = /* @__PURE__ */ Int32Array.of(0, 0, 0, 0);
const FULL_SIZE = /* @__PURE__ */ Int32Array.of(0, ONE, ONE, ONE);
const UNROLLED = /* @__PURE__ */ Int32Array.of(0, 0);

export function readActions(bytes: Uint8Array): Action[] {
  const file = openFile(bytes, "MT", "action table");
  const actionCount = file.bits(16);
  const boneCount = file.bits(16);
  for (let i = 0; i < TOTALS_BYTES; i++) file.bits(8);
  return Array.from({ length: actionCount }, () => ({
    frames: file.bits(16),
    motions: Array.from({ length: boneCount }, () => readMotion(file)),
    patterns: readPatterns(file),
  }));
}

function readTrack(file: Reader, values: number): Track {
  const size = file.bits(16) * (values + 1);
  file.check(size > 0, "a track has no keys");
  file.expect(size * 16);
  return new Int32Array(size).map((_, i) => (i % (values + 1) ? file.signed(16) : file.bits(16)));
}

function readConstant(file: Reader, values: number): Track {
  return new Int32Array(values + 1).map((_, i) => (i ? file.signed(16) : 0));
}

function readMotion(file: Reader): Motion {
  const kind = file.bits(8);
  file.check(kind <= Kind.MOVED, `bones of kind ${kind} are unknown`);
  if (kind === Kind.MATRIX) return file.matrix();
  if (kind === Kind.AT_REST) return null;
  if (kind === Kind.AIMED_AT_OFFSET) {
    return { move: readConstant(file, 3), scale: FULL_SIZE, aim: readTrack(file, 3), roll: readConstant(file, 1) };
  }
  return {
    move: kind === Kind.SCALED || kind === Kind.MOVED ? readTrack(file, 3) : STILL,
    scale: kind === Kind.SCALED ? readTrack(file, 3) : FULL_SIZE,
    aim: readTrack(file, 3),
    roll: kind === Kind.AIMED ? UNROLLED : readTrack(file, 1),
  };
}

function readPatterns(file: Reader): Int32Array {
  const count = file.version >= FIRST_WITH_PATTERNS ? file.bits(16) : 0;
  file.expect(count * 48);
  return new Int32Array(count * 2).map((_, i) => (i % 2 ? file.bits(16) | (file.bits(16) << 16) : file.bits(16)));
}
