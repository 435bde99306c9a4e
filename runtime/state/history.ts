/** The last half minute of a run: a snapshot every second or two, and the events between them. */
import type { PhoneEvent } from "../kernel/host.ts";
import type { Snapshot } from "./snapshot.ts";

/** How much play is kept. */
const SPAN_MS = 30_000;
/** A longer stretch between two snapshots was mostly spent waiting, which does not count as play. */
const LONGEST_STRETCH_MS = 2500;
/** What the snapshots may take, beyond one copy of the game's memory. Past it they are kept further apart. */
export const HISTORY_BYTES = 48 << 20;
/** Roughly what an object of a graph takes, and each of its values. */
const ENTRY_BYTES = 100;
const VALUE_BYTES = 10;

export interface Stretch {
  readonly start: Snapshot;
  /** What came in after it. */
  readonly events: [at: number, event: PhoneEvent][];
  /** What it does not share with the stretch before. */
  bytes: number;
  /** How much play it holds, once it has ended. */
  playedMs: number;
}

export class History {
  /** The oldest first. */
  readonly stretches: Stretch[] = [];

  get bytes(): number {
    return this.stretches.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Starts a new stretch. */
  add(start: Snapshot): void {
    const { stretches } = this;
    const last = stretches[stretches.length - 1];
    if (last) last.playedMs = Math.min(start.ms - last.start.ms, LONGEST_STRETCH_MS);
    stretches.push({ start, events: [], bytes: bytesBeyond(start, last?.start), playedMs: 0 });
    let played = stretches.reduce((sum, { playedMs }) => sum + playedMs, 0);
    while (played - stretches[0].playedMs >= SPAN_MS) played -= (stretches.shift() as Stretch).playedMs;
    while (this.bytes - stretches[0].bytes > HISTORY_BYTES && stretches.length > 2) this.#joinShortest();
  }

  note(at: number, event: PhoneEvent): void {
    this.stretches[this.stretches.length - 1]?.events.push([at, event]);
  }

  /** Forgets all that happened from this time on. */
  cutAt(ms: number): void {
    const { stretches } = this;
    while (stretches.length > 0 && stretches[stretches.length - 1].start.ms >= ms) stretches.pop();
    const events = stretches[stretches.length - 1]?.events ?? [];
    while (events.length > 0 && events[events.length - 1][0] >= ms) events.pop();
  }

  /** Drops a snapshot and keeps its events, so the same time can be reached with more work. */
  #joinShortest(): void {
    const { stretches } = this;
    const lengths = stretches.slice(0, -2).map(({ playedMs }, i) => playedMs + stretches[i + 1].playedMs);
    const index = lengths.indexOf(Math.min(...lengths));
    const [{ events, playedMs }] = stretches.splice(index + 1, 1);
    const [joined, next] = stretches.slice(index);
    for (const event of events) joined.events.push(event);
    joined.playedMs += playedMs;
    next.bytes = bytesBeyond(next.start, joined.start);
  }
}

function bytesBeyond({ graph }: Snapshot, before: Snapshot | undefined): number {
  const shared = new Set(before?.graph.blocks);
  let bytes = 0;
  for (const block of graph.blocks) if (!shared.has(block)) bytes += block.length;
  for (const entry of graph.entries) bytes += ENTRY_BYTES + entry.length * VALUE_BYTES;
  return bytes;
}
