/** What the relay remembers of ended matches: that they have ended, and each player's last words to the other. */
import { MAX_FAREWELL_SIZE, type Packet } from "../protocol.ts";
import type { Limits } from "./limits.ts";

interface Farewell {
  /** The digests of the two players' tokens. */
  readonly from: string;
  readonly to: string;
  /** The packets as JSON, in which they take no more memory than their length. */
  readonly packets: string;
}

export class Farewells {
  readonly #limits: Limits;
  /** The oldest comes first. */
  readonly #ended = new Map<string, { readonly at: number; readonly said: Farewell[] }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  has(room: string): boolean {
    return this.#ended.has(room);
  }

  /** Marks a room's match as ended. `to` is undefined for a host whom nobody joined. */
  add(room: string, now: number, from: string, to: string | undefined, packets: readonly Packet[]): void {
    const match = this.#ended.get(room) ?? { at: now, said: [] };
    const json = JSON.stringify(packets);
    const earlier = match.said.findIndex((farewell) => farewell.from === from);
    const place = earlier < 0 ? match.said.length : earlier;
    if (to && place < 2 && packets.length > 0 && json.length <= MAX_FAREWELL_SIZE) {
      match.said[place] = { from, to, packets: json };
    }
    this.#ended.set(room, match);
    if (this.#ended.size > this.#limits.rooms) this.#ended.delete(this.#ended.keys().next().value as string);
  }

  /** What one player left for the other, or null. */
  find(room: string, from: string, to: string): Packet[] | null {
    const found = this.#ended.get(room)?.said.find((farewell) => farewell.from === from && farewell.to === to);
    return found ? JSON.parse(found.packets) : null;
  }

  sweep(now: number): void {
    for (const [room, { at }] of this.#ended) if (now - at >= this.#limits.endedMs) this.#ended.delete(room);
  }
}
