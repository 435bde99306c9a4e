/** What players and the relay say to each other, as JSON. docs/link.md describes a whole exchange. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { LinkMode } from "../kernel/link.ts";
import type { RoomNotice, RoomRequest } from "./radio/protocol.ts";

export const PROTOCOL = 1;
/**
 * What has been added to version 1: receipts, quick beats and farewells. Pages and relays of the first release name no
 * revision, and are sent none of these.
 */
export const REVISION = 2;
/** Where a server that holds the page has its relay, from the page's folder. */
export const RELAY_PATH = "relay";
/** The relay speaks at least this often, so that a player can tell when a connection has died. */
export const BEAT_MS = 10_000;
/** The same, to a player who names a revision. */
export const QUICK_BEAT_MS = 2000;
/** The most JSON that a relay keeps of a player who has left. */
export const MAX_FAREWELL_SIZE = 8 * 1024;
export const MAX_FRAME_BYTES = 16 * 1024;

/** The one other player that someone will pair with, and their own seat in that match. */
export interface Bond {
  /** The digest of the other player's token. */
  readonly partner: string;
  readonly seat: number;
}

export interface Join {
  readonly type: "join";
  readonly protocol: number;
  readonly revision?: number;
  /** The digest of the game's vendor and name. Each game has its own codes. */
  readonly game: string;
  readonly code: string;
  readonly mode: LinkMode;
  /** The secret that proves whose seat this is. */
  readonly token: string;
  readonly bond: Bond | null;
}

/** From a player to the relay. */
export type Request =
  | Join
  | RoomRequest
  | { readonly type: "keep"; readonly bond: Bond }
  | { readonly type: "packet"; readonly packet: Packet }
  /** The match has ended. The relay keeps `packets` for a partner who is away. */
  | { readonly type: "leave"; readonly packets: readonly Packet[] };

/** From the relay to a player. */
export type Notice =
  /** `origin` is where other devices reach this server, if it knows. */
  | { readonly type: "joined"; readonly origin?: string; readonly revision?: number }
  /** `id` is the digest of the other player's token, and `seat` is the receiver's. */
  | { readonly type: "peer"; readonly id: string; readonly seat: number }
  | { readonly type: "gone" }
  | { readonly type: "packet"; readonly packet: Packet }
  /** `text` is for the player to read, so that a relay can state its own limits. */
  | { readonly type: "refused"; readonly reason: Refusal; readonly text: string }
  | { readonly type: "beat" }
  | RoomNotice;

export type Refusal =
  | "protocol"
  | "unknown"
  | "ended"
  | "taken"
  | "replaced"
  | "idle"
  | "size"
  | "rate"
  | "full"
  | "codes"
  | "crowded"
  | "clash";

/** From one player to the other. The relay does not look inside. */
export type Packet = Hello | Sync | Messages | Receipt | { readonly type: "bye" };

export interface Hello {
  readonly type: "hello";
  readonly revision?: number;
  readonly token: string;
  readonly version: string;
  readonly seat: number;
  /** The digest of the sender's share of the seed. */
  readonly commitment: string;
}

export interface Sync {
  readonly type: "sync";
  readonly share: string;
  /** How many of the receiver's messages the sender has. */
  readonly have: number;
}

export interface Messages {
  readonly type: "messages";
  /** The place of the first among all that the sender has sent. */
  readonly from: number;
  /** In base 64. */
  readonly data: readonly string[];
}

export interface Receipt {
  readonly type: "receipt";
  /** How many of the receiver's messages the sender has. */
  readonly have: number;
}

/** Whether a page or a relay that says this knows the additions of `REVISION`. */
export function isRevised({ revision }: { readonly revision?: number }): boolean {
  return typeof revision === "number" && revision >= REVISION;
}

/** SHA-256 in hex. `crypto.subtle` would do, but a page served over plain HTTP does not have it. */
export function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function isCode(value: unknown): value is string {
  return typeof value === "string" && /^\d{6}$/.test(value);
}

/** Whether a value has the form of a digest, which secrets have too. */
export function isDigest(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
}

export function isBond(value: Bond | null | undefined): value is Bond {
  return isDigest(value?.partner) && (value.seat === 0 || value.seat === 1);
}
