/** What the relay allows, and the words in which it refuses. */
import { MAX_PHONES } from "../../kernel/radio.ts";
import { MAX_FRAME_BYTES, type Refusal } from "../protocol.ts";
import { TEXTS } from "../texts.ts";

const MINUTE = 60_000;

export interface Limits {
  readonly frameBytes: number;
  /** For each connection. It may send `burst` frames at once after a lull. */
  readonly framesPerSecond: number;
  readonly burst: number;
  readonly rooms: number;
  readonly connectionsPerAddress: number;
  /** The distinct codes that one address may try within `codeWindowMs`. */
  readonly codesPerAddress: number;
  readonly codeWindowMs: number;
  /** A room is closed when neither player has sent anything for this long. */
  readonly idleMs: number;
  /** An ended match is remembered for this long. */
  readonly endedMs: number;
  /** A phone's place in a Bluetooth room is held for this long after its connection ends. */
  readonly heldMs: number;
  /** A connection must ask for a room within this long. */
  readonly joinMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  frameBytes: MAX_FRAME_BYTES,
  framesPerSecond: 60,
  burst: 200,
  rooms: 5000,
  connectionsPerAddress: 100,
  codesPerAddress: 50,
  codeWindowMs: 10 * MINUTE,
  idleMs: 30 * MINUTE,
  endedMs: 120 * MINUTE,
  heldMs: 5 * MINUTE,
  joinMs: 10_000,
};

export function refusalText(reason: Refusal, limits: Limits): string {
  return {
    protocol: "The relay does not understand this page. Reload it, or update the relay.",
    unknown: "Nobody is waiting with that code in this game. Check the code.",
    ended: TEXTS.ended,
    taken: "That match already has two players.",
    replaced: "This match has been opened in another tab.",
    idle: `Nothing happened for ${Math.round(limits.idleMs / MINUTE)} minutes.`,
    size: `A message was over the relay's limit of ${limits.frameBytes} bytes.`,
    rate: `The relay takes at most ${limits.framesPerSecond} messages a second.`,
    full: "The relay has no room for more players. Try again later.",
    codes: `Too many codes were tried from this address. Wait ${Math.round(limits.codeWindowMs / MINUTE)} minutes.`,
    crowded: `That code already has ${MAX_PHONES} phones.`,
    clash: "Another phone with that code has the same Bluetooth address.",
  }[reason];
}
