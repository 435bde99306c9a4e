/** Knows which runs have a link open. The other phone cannot go back in time, so their states are off meanwhile. */
import type { LinkCommand } from "../../kernel/link.ts";
import type { GameRun } from "../game-run.ts";

const openLinks = new WeakMap<GameRun, Set<number>>();

export function hearLink({ type, id }: LinkCommand, run: GameRun): void {
  const ids = openLinks.get(run) ?? new Set();
  openLinks.set(run, ids);
  if (type === "open") ids.add(id);
  else if (type === "close") ids.delete(id);
}

export function isLinked(run: GameRun): boolean {
  return Boolean(openLinks.get(run)?.size);
}

export function refuseIfLinked(run: GameRun): void {
  if (isLinked(run))
    throw new Error("a connection to another phone is open, and that phone cannot go back with this one.");
}
