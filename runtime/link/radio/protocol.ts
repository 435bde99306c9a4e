/** What the phones in a Bluetooth room and the relay say to each other, as JSON. docs/bluetooth.md describes it. */
import type { LinkMode } from "../../kernel/link.ts";

export const ROOM_PROTOCOL = 1;
/** A phone may be out of reach for this long, and lose nothing. */
export const DROP_MS = 10_000;

export interface Enter {
  readonly type: "enter";
  readonly protocol: number;
  /** All games share the codes, so that different builds meet. */
  readonly code: string;
  readonly mode: LinkMode;
  /** The secret that proves whose place this is. */
  readonly token: string;
  /** The phone's Bluetooth address, by which the others know it. */
  readonly address: string;
}

/** From a phone to the relay. One frame has segments for any of the others, since the relay limits frames. */
export type RoomRequest =
  | Enter
  | { readonly type: "transmit"; readonly segments: readonly (readonly [to: string, segment: Segment])[] }
  | { readonly type: "exit" };

/** From the relay to a phone. One that is `away` may be `here` again, and one that has `left` will not. */
export type RoomNotice =
  | { readonly type: "here" | "away" | "left"; readonly address: string }
  | { readonly type: "segment"; readonly address: string; readonly segment: Segment };

/** A stretch of the pipe from one phone to another. The relay does not look inside. */
export interface Segment {
  /** The sender's name for its end of the pipe. A new name means a new pipe. */
  readonly mine: string;
  /** The receiver's name for its end, or empty if the sender has not heard it. */
  readonly yours: string;
  /** How many of the receiver's bytes the sender has. */
  readonly have: number;
  /** The place of `data` among all the bytes that the sender has sent. */
  readonly from: number;
  /** In base 64. */
  readonly data: string;
}

export function isAddress(value: unknown): value is string {
  return typeof value === "string" && /^[\dA-F]{12}$/.test(value);
}
