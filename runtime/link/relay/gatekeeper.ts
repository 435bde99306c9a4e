/** Counts what each address does, so that nobody can fill the relay or try every code. */
import type { Limits } from "./limits.ts";

interface Visitor {
  connections: number;
  /** When each room was last asked for. */
  readonly tried: Map<string, number>;
}

export class Gatekeeper {
  readonly #limits: Limits;
  readonly #visitors = new Map<string, Visitor>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts a connection. False if it is one too many. */
  enter(address: string): boolean {
    return ++this.#visitor(address).connections <= this.#limits.connectionsPerAddress;
  }

  exit(address: string): void {
    this.#visitor(address).connections--;
  }

  /** False if the room is a new one for an address that has tried too many. */
  mayTry(address: string, room: string, now: number): boolean {
    const { tried } = this.#visitor(address);
    if (!tried.has(room) && tried.size >= this.#limits.codesPerAddress) return false;
    tried.set(room, now);
    return true;
  }

  /** Forgets old tries, and addresses of which nothing is left. */
  sweep(now: number): void {
    for (const [network, { connections, tried }] of this.#visitors) {
      for (const [room, at] of tried) if (now - at >= this.#limits.codeWindowMs) tried.delete(room);
      if (connections === 0 && tried.size === 0) this.#visitors.delete(network);
    }
  }

  #visitor(address: string): Visitor {
    const network = networkOf(address);
    const visitor = this.#visitors.get(network) ?? { connections: 0, tried: new Map() };
    this.#visitors.set(network, visitor);
    return visitor;
  }
}

/** One IPv6 subscriber has a whole /64 of addresses, so they count as one. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address.replace("::ffff:", "");
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
