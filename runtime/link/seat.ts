/** One player's whole record of a match. It is saved before anything is said, so a reload loses nothing. */
import { MAX_MESSAGE_BYTES } from "../kernel/link.ts";
import { type Bond, isBond, isDigest } from "./protocol.ts";

export const SEAT_FORMAT = 1;

export interface Seat {
  readonly format: typeof SEAT_FORMAT;
  readonly token: string;
  /** Our secret share of the seed. */
  readonly share: string;
  bond: Bond | null;
  /** The digest of the other player's share. */
  commitment: string | null;
  seed: number | null;
  /** Both players' messages, with their senders' seats, in the order that this player saw them. */
  readonly log: [seat: number, data: string][];
  /** How many of our messages the other player is known to have. The first release did not keep this. */
  confirmed?: number;
  /** Set once the match is over: `leaving` until the other player has heard so, and then `ended`. */
  ending?: "leaving" | "ended";
}

/** Where a host keeps the seats of one game, by code. */
export interface SeatStore {
  load(code: string): Seat | null;
  save(code: string, seat: Seat): void;
  remove(code: string): void;
  /** The seat is no longer in use here, so another tab may take it up. */
  release?(code: string): void;
}

export function newSeat(secret: () => string): Seat {
  return { format: SEAT_FORMAT, token: secret(), share: secret(), bond: null, commitment: null, seed: null, log: [] };
}

/** Null if the text is not a seat that this version can use. */
export function parseSeat(text: string | null): Seat | null {
  try {
    const seat: Seat = JSON.parse(text ?? "");
    const bonded = isBond(seat.bond) && isDigest(seat.commitment);
    const whole = seat.format === SEAT_FORMAT && isDigest(seat.token) && isDigest(seat.share);
    const paired = bonded && Number.isInteger(seat.seed) && seat.log.every(([, data]) => isMessage(data));
    const unpaired = (bonded || seat.bond === null) && seat.seed === null && seat.log.length === 0;
    return whole && Number.isInteger(seat.confirmed ?? 0) && (paired || unpaired) ? seat : null;
  } catch {
    return null;
  }
}

export function encodeMessage(data: Int8Array): string {
  return btoa(String.fromCharCode(...new Uint8Array(data)));
}

export function decodeMessage(text: string): Int8Array {
  return Int8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** Whether a value is a message in base 64, of a length that is allowed. */
export function isMessage(value: unknown): value is string {
  if (typeof value !== "string" || value.length > 2 * MAX_MESSAGE_BYTES) return false;
  return value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value) && atob(value).length <= MAX_MESSAGE_BYTES;
}
