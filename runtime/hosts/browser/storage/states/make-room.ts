/** Deletes states when storage is too full for a game's records, which matter more. */
import type { Database } from "../database.ts";
import { type Slot, type SlotKind, STATE_KEYS } from "./slots.ts";

/** What the phone kept unasked goes before what the player saved. Kept saves are records, and stay. */
const ORDER: readonly SlotKind[] = ["earlier", "undo", "resume", "quick", "slot"];

export interface Deleted {
  /** The id of its game. */
  readonly id: string;
  readonly kind: SlotKind;
}

/** Deletes states, the oldest of a kind first, until they add up to `bytes` or none is left. */
export async function makeRoom(database: Database, bytes: number): Promise<Deleted[]> {
  const states: { key: string; kind: SlotKind; time: number; size: number }[] = [];
  // One at a time, since all of them together may not fit in memory.
  for (const key of await database.keys(STATE_KEYS)) {
    const slot = await database.get<Slot>(key);
    if (slot && ORDER.includes(slot.kind))
      states.push({ key, kind: slot.kind, time: slot.time, size: slot.bytes.length });
  }
  states.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.time - b.time);
  let freed = 0;
  const doomed = states.filter(({ size }) => {
    const isNeeded = freed < bytes;
    freed += size;
    return isNeeded;
  });
  await database.write(doomed.map(({ key }) => [key, undefined]));
  return doomed.map(({ key, kind }) => ({ id: JSON.parse(key.slice(STATE_KEYS.length - 1))[0], kind }));
}
