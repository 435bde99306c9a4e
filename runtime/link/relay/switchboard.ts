/** The relay without its sockets: it pairs players by code and passes their packets on. It keeps no match in play. */
import {
  type Bond,
  digest,
  isBond,
  isCode,
  isDigest,
  isRevised,
  type Join,
  type Notice,
  PROTOCOL,
  REVISION,
  type Refusal,
  type Request,
} from "../protocol.ts";
import type { Enter, RoomRequest } from "../radio/protocol.ts";
import { type Guest, isEnter, Rooms } from "../radio/rooms.ts";
import { Farewells } from "./farewells.ts";
import { Gatekeeper } from "./gatekeeper.ts";
import { type Limits, refusalText } from "./limits.ts";

/** A player's connection, as the switchboard uses it. */
export interface Port {
  readonly address: string;
  /** Where other devices reach this server, if that is known. */
  readonly origin?: string;
  send(notice: Notice): void;
  close(): void;
}

/** The switchboard, as a connection uses it. */
export interface Line {
  /** Takes a request, which may hold anything at all. */
  receive(request: Request | undefined): void;
  refuse(reason: Refusal): void;
  /** The connection has ended. */
  drop(): void;
}

interface Caller {
  readonly port: Port;
  /** Empty until it has joined. */
  room: string;
  /** The digest of its token. */
  id: string;
  bond: Bond | null;
  peer: Caller | null;
  /** Set once it has entered a Bluetooth room, in place of a match. */
  guest: Guest | null;
  isRevised: boolean;
  activeAt: number;
  /** How many frames it could send at `creditAt`. */
  credit: number;
  creditAt: number;
}

export class Switchboard {
  readonly #limits: Limits;
  readonly #now: () => number;
  readonly #gatekeeper: Gatekeeper;
  readonly #farewells: Farewells;
  readonly #bluetooth: Rooms;
  readonly #callers = new Set<Caller>();
  /**
   * A room usually holds two. But after a restart the relay cannot tell whose claim to a code is true, so all who name
   * a partner may wait there, and each is paired with that partner alone.
   */
  readonly #rooms = new Map<string, Caller[]>();

  constructor(limits: Limits, now: () => number) {
    this.#limits = limits;
    this.#now = now;
    this.#gatekeeper = new Gatekeeper(limits);
    this.#farewells = new Farewells(limits);
    this.#bluetooth = new Rooms(limits, now);
  }

  connect(port: Port): Line {
    const now = this.#now();
    const caller: Caller = {
      port,
      room: "",
      id: "",
      bond: null,
      peer: null,
      guest: null,
      isRevised: false,
      activeAt: now,
      credit: this.#limits.burst,
      creditAt: now,
    };
    this.#callers.add(caller);
    // There are three connections to a room, so that a player can always come back to a room that exists.
    if (!this.#gatekeeper.enter(port.address) || this.#callers.size > 3 * this.#limits.rooms)
      this.#refuse(caller, "full");
    return {
      receive: (request) => this.#receive(caller, request),
      refuse: (reason) => this.#refuse(caller, reason),
      drop: () => this.#drop(caller),
    };
  }

  /** Ends what has been idle too long. Call it every few seconds. */
  sweep(): void {
    const now = this.#now();
    for (const caller of this.#callers) {
      const idle = now - caller.activeAt;
      const isIn = caller.room || caller.guest;
      if (idle >= (isIn ? this.#limits.idleMs : this.#limits.joinMs)) this.#refuse(caller, isIn ? "idle" : "protocol");
    }
    this.#gatekeeper.sweep(now);
    this.#farewells.sweep(now);
    this.#bluetooth.sweep();
  }

  #receive(caller: Caller, request: Request | undefined): void {
    if (!this.#callers.has(caller)) return;
    if (!this.#spendCredit(caller)) {
      this.#refuse(caller, "rate");
    } else if (caller.guest) {
      caller.activeAt = caller.creditAt;
      if (!this.#bluetooth.receive(caller.guest, request as RoomRequest)) this.#refuse(caller, "protocol");
    } else if (request?.type === "enter" && !caller.room && isEnter(request)) {
      const refusal = this.#enter(caller, request);
      if (refusal) this.#refuse(caller, refusal);
    } else if (request?.type === "packet" && caller.room) {
      if (!caller.peer) return;
      caller.activeAt = caller.peer.activeAt = caller.creditAt;
      caller.peer.port.send({ type: "packet", packet: request.packet });
    } else if (request?.type === "keep" && caller.room && isBond(request.bond)) {
      caller.bond = request.bond;
      if (caller.peer && !accepts(caller, caller.peer)) this.#refuse(caller.peer, "taken");
    } else if (request?.type === "leave" && caller.room && Array.isArray(request.packets)) {
      this.#farewells.add(caller.room, this.#now(), caller.id, caller.bond?.partner, request.packets);
    } else if (request?.type === "join" && !caller.room && isJoin(request)) {
      const refusal = this.#join(caller, request);
      if (refusal) this.#refuse(caller, refusal);
    } else {
      this.#refuse(caller, "protocol");
    }
  }

  #spendCredit(caller: Caller): boolean {
    const now = this.#now();
    const earned = ((now - caller.creditAt) * this.#limits.framesPerSecond) / 1000;
    // A revised page also sends a receipt for each message, and is allowed as many messages as any other.
    caller.credit = Math.min(this.#limits.burst, caller.credit + earned) - (caller.isRevised ? 0.5 : 1);
    caller.creditAt = now;
    return caller.credit >= 0;
  }

  #enter(caller: Caller, enter: Enter): Refusal | null {
    const { address, origin, send } = caller.port;
    if (!this.#gatekeeper.mayTry(address, enter.code, this.#now())) return "codes";
    caller.guest = { origin, send: send.bind(caller.port), refuse: (reason) => this.#refuse(caller, reason) };
    return this.#bluetooth.enter(caller.guest, enter);
  }

  #join(caller: Caller, join: Join): Refusal | null {
    const { game, code, mode, token, bond } = join;
    const room = `${game} ${code}`;
    if (!this.#gatekeeper.mayTry(caller.port.address, room, this.#now())) return "codes";
    caller.id = digest(token);
    caller.bond = bond;
    caller.isRevised = isRevised(join);
    // A player who is back before the old connection has timed out takes over from it.
    const former = this.#members(room).find((member) => member.id === caller.id);
    if (former) this.#refuse(former, "replaced");

    const members = this.#members(room);
    const match = members.find((member) => !member.peer && accepts(member, caller) && accepts(caller, member));
    if (!bond && !match && this.#farewells.has(room)) return mode === "host" ? "taken" : "ended";
    if (members.length === 0 && mode === "join") return "unknown";
    if (members.length === 0 && this.#rooms.size >= this.#limits.rooms) return "full";
    if (members.length > 0 && (mode === "host" || !(match || bond))) return "taken";

    caller.room = room;
    caller.activeAt = this.#now();
    this.#rooms.set(room, [...members, caller]);
    caller.port.send({ type: "joined", origin: caller.port.origin, revision: caller.isRevised ? REVISION : undefined });
    if (match) pair(match, caller);
    else if (bond) this.#passFarewell(caller, bond);
    // Someone new who got here first, while the relay knew nothing of this match, is waiting in vain.
    for (const member of members) if (!member.bond && !member.peer) this.#refuse(member, "taken");
    return null;
  }

  /** Plays the last meeting of a partner who has left, which a page of any release takes for a live one. */
  #passFarewell({ port, room, id }: Caller, { partner, seat }: Bond): void {
    const packets = this.#farewells.find(room, partner, id);
    if (!packets) return;
    port.send({ type: "peer", id: partner, seat });
    for (const packet of packets) port.send({ type: "packet", packet });
    port.send({ type: "gone" });
  }

  #members(room: string): Caller[] {
    return this.#rooms.get(room) ?? [];
  }

  #refuse(caller: Caller, reason: Refusal): void {
    if (!this.#callers.has(caller)) return;
    caller.port.send({ type: "refused", reason, text: refusalText(reason, this.#limits) });
    this.#drop(caller);
    caller.port.close();
  }

  #drop(caller: Caller): void {
    if (!this.#callers.delete(caller)) return;
    this.#gatekeeper.exit(caller.port.address);
    if (caller.guest) this.#bluetooth.drop(caller.guest);
    const rest = this.#members(caller.room).filter((member) => member !== caller);
    if (rest.length > 0) this.#rooms.set(caller.room, rest);
    else this.#rooms.delete(caller.room);
    if (!caller.peer) return;
    caller.peer.peer = null;
    caller.peer.port.send({ type: "gone" });
  }
}

function isJoin({ protocol, game, code, token, bond }: Join): boolean {
  return protocol === PROTOCOL && isDigest(game) && isCode(code) && isDigest(token) && (bond === null || isBond(bond));
}

function accepts(caller: Caller, other: Caller): boolean {
  return !caller.bond || caller.bond.partner === other.id;
}

function pair(first: Caller, second: Caller): void {
  const seat = first.bond?.seat ?? 1 - (second.bond?.seat ?? 1);
  first.peer = second;
  second.peer = first;
  first.activeAt = second.activeAt;
  first.port.send({ type: "peer", id: second.id, seat });
  second.port.send({ type: "peer", id: first.id, seat: 1 - seat });
}
