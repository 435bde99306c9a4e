/** The relay's Bluetooth rooms: up to eight phones with one code, between which it passes segments and keeps none. */
import { MAX_PHONES } from "../../kernel/radio.ts";
import { digest, isCode, isDigest, type Notice, REVISION, type Refusal } from "../protocol.ts";
import type { Limits } from "../relay/limits.ts";
import { DROP_MS, type Enter, isAddress, ROOM_PROTOCOL, type RoomNotice, type RoomRequest } from "./protocol.ts";

/** A connection, as a room uses it. */
export interface Guest {
  readonly origin?: string;
  send(notice: Notice): void;
  refuse(reason: Refusal): void;
}

interface Place {
  readonly code: string;
  readonly address: string;
  /** The digest of its token. */
  readonly id: string;
  /** Null while the phone is away. */
  guest: Guest | null;
  awayAt: number;
}

export class Rooms {
  readonly #limits: Limits;
  readonly #now: () => number;
  /** Each room's places, by address. */
  readonly #rooms = new Map<string, Map<string, Place>>();
  readonly #places = new Map<Guest, Place>();

  constructor(limits: Limits, now: () => number) {
    this.#limits = limits;
    this.#now = now;
  }

  enter(guest: Guest, { code, mode, token, address }: Enter): Refusal | null {
    const id = digest(token);
    const former = [...(this.#rooms.get(code)?.values() ?? [])].find((place) => place.id === id);
    const room = this.#rooms.get(code) ?? new Map<string, Place>();
    if (former && former.address !== address) return "protocol";
    const refusal = former ? null : this.#admit(room, mode, address);
    if (refusal) return refusal;
    // A phone that is back before the old connection has timed out takes over from it.
    former?.guest?.refuse("replaced");

    const place = { code, address, id, guest, awayAt: 0 };
    this.#rooms.set(code, room.set(address, place));
    this.#places.set(guest, place);
    guest.send({ type: "joined", origin: guest.origin, revision: REVISION });
    for (const other of room.values()) {
      if (other !== place && other.guest) guest.send({ type: "here", address: other.address });
    }
    this.#tellOthers(place, "here");
    return null;
  }

  /** Takes a request of a guest that has entered. False if it makes no sense. */
  receive(guest: Guest, request: RoomRequest | undefined): boolean {
    const place = this.#places.get(guest);
    if (!place) return false;
    if (request?.type === "exit") {
      this.#places.delete(guest);
      this.#free(place);
      return true;
    }
    if (request?.type !== "transmit" || !Array.isArray(request.segments)) return false;
    if (request.segments.length >= MAX_PHONES || !request.segments.every(Array.isArray)) return false;
    for (const [to, segment] of request.segments) {
      this.#rooms.get(place.code)?.get(to)?.guest?.send({ type: "segment", address: place.address, segment });
    }
    return true;
  }

  /** A connection has ended. Its place is held, since a page that is hidden often loses its connection. */
  drop(guest: Guest): void {
    const place = this.#places.get(guest);
    if (!place) return;
    this.#places.delete(guest);
    place.guest = null;
    place.awayAt = this.#now();
    this.#tellOthers(place, "away");
  }

  /** Frees the places that have been held for long enough. */
  sweep(): void {
    for (const room of this.#rooms.values()) {
      for (const place of room.values()) if (this.#isAwayFor(place, this.#limits.heldMs)) this.#free(place);
    }
  }

  #admit(room: Map<string, Place>, mode: Enter["mode"], address: string): Refusal | null {
    if (room.size === 0) return mode === "join" ? "unknown" : this.#rooms.size >= this.#limits.rooms ? "full" : null;
    if (mode === "host") return "taken";
    if (room.has(address)) return "clash";
    if (room.size < MAX_PHONES) return null;
    // A place is held only against those who can sit elsewhere, once its pipes have been lost anyway.
    const stale = [...room.values()].find((place) => this.#isAwayFor(place, 2 * DROP_MS));
    if (stale) this.#free(stale);
    return stale ? null : "crowded";
  }

  #isAwayFor({ guest, awayAt }: Place, ms: number): boolean {
    return !guest && this.#now() - awayAt >= ms;
  }

  #free(place: Place): void {
    const room = this.#rooms.get(place.code);
    room?.delete(place.address);
    if (room?.size === 0) this.#rooms.delete(place.code);
    this.#tellOthers(place, "left");
  }

  #tellOthers({ code, address }: Place, type: Exclude<RoomNotice["type"], "segment">): void {
    for (const other of this.#rooms.get(code)?.values() ?? []) {
      if (other.address !== address) other.guest?.send({ type, address });
    }
  }
}

export function isEnter({ protocol, code, token, address }: Enter): boolean {
  return protocol === ROOM_PROTOCOL && isCode(code) && isDigest(token) && isAddress(address);
}
