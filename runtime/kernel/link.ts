/** What passes between a phone and its host's link to another phone. `id` tells one link of a run from the next. */

/** The property in which a host hands over the code of the invitation that a game was opened with. */
export const INVITATION_PROPERTY = "Candybar-Link";
/** The property that holds the code of a match in which this player still has a seat. */
export const RESUMABLE_PROPERTY = "Candybar-Link-Kept";
export const MAX_MESSAGE_BYTES = 1024;

/** `host` makes up a code. `join` needs someone to be waiting at its code, and `meet` will wait there itself. */
export type LinkMode = "host" | "join" | "meet";

export type LinkCommand =
  | { readonly type: "open"; readonly id: number; readonly mode: LinkMode; readonly code: string }
  | { readonly type: "send"; readonly id: number; readonly data: Int8Array }
  | { readonly type: "close"; readonly id: number };

/**
 * `connecting`: not yet paired, and the relay has not answered. `waiting`: for a second player. `linked`: both are here.
 * `interrupted`: paired, but one of the two is out of reach. `closed`: over, or refused.
 */
export type LinkState = "connecting" | "waiting" | "linked" | "interrupted" | "closed";

/** How a link stands. */
export interface LinkStatus {
  readonly state: LinkState;
  /** The state or the refusal for the player to read. It has under 24 characters while linked or interrupted. */
  readonly text: string;
  /** The six digits that the other player types. Empty until they are known. */
  readonly code: string;
  /** While waiting, the invitation as a QR code: a string for each row, with `1` for dark. Leave a light margin. */
  readonly qr: readonly string[];
  /** 0 for the player who came first and 1 for the other. -1 until they are paired. */
  readonly seat: number;
  /** Once paired, a seed for `Random` that is the same on both phones and that neither player could choose. */
  readonly seed: number;
  /** How many of this player's latest messages are not yet known to have reached the other. */
  readonly unsent?: number;
}

/** A message of either player. */
export interface LinkMessage {
  /** The seat of its sender. */
  readonly seat: number;
  readonly data: Int8Array;
  /** True if it was read before, and comes again because the match has been resumed. */
  readonly replayed: boolean;
}

export interface LinkEvent {
  readonly type: "link";
  readonly id: number;
  readonly status?: LinkStatus;
  readonly message?: LinkMessage;
}
