/** What a link needs of its host. The page and the headless phone each provide it. */
import type { LinkEvent } from "../kernel/link.ts";
import { digest, type Notice, type Request } from "./protocol.ts";
import type { SeatStore } from "./seat.ts";

/** The game as its manifest names it. The host says this, so a game cannot pass itself off as another. */
export interface GameIdentity {
  readonly vendor: string;
  readonly name: string;
  readonly version: string;
}

/** A connection to the relay that comes back by itself until it is closed. */
export interface Wire {
  /** Does nothing while the connection is down. */
  send(request: Request): void;
  close(): void;
}

/** None of these is called before `dial` has returned, or after `close`. */
export interface WireListener {
  opened(): void;
  received(notice: Notice): void;
  dropped(): void;
  /** The relay has never answered. With `final`, there is likely none, and it is worth waiting only to resume a match. */
  unreachable(text: string, final: boolean): void;
}

export interface Platform {
  readonly game: GameIdentity;
  readonly seats: SeatStore;
  dial(listener: WireListener): Wire;
  /** 256 unguessable bits in hex. */
  secret(): string;
  /** The address that opens this game at this code, or null if there is none. */
  invitation(code: string, origin: string | undefined): string | null;
  /** Hands an event to the phone. */
  emit(event: LinkEvent): void;
}

/** The name under which a game's codes and seats are kept. */
export function gameKey({ vendor, name }: GameIdentity): string {
  return digest(JSON.stringify([vendor, name]));
}

/** Whether a web address means something else on any other device. */
export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}
