/** The keys that have led to where the game is. They outlive the page, so that a save can bring the author back. */
import { storesFromJson, storesToJson } from "../../formats/saves.ts";
import type { Stamped } from "../../hosts/browser/debugging.ts";
import type { PhoneEvent } from "../../kernel/host.ts";
import type { Setup } from "../../kernel/setup.ts";

const KEY = "candybar-dev-trail";
/** The game goes on while its author is in the editor. That is of no interest, so a trail ends soon after the last key. */
const AFTER_MS = 500;

export interface Trail {
  /** What the run began with. */
  readonly setup: Pick<Setup, "seed" | "epoch" | "timeZone" | "stores">;
  readonly events: readonly Stamped[];
  readonly ms: number;
  readonly paused: boolean;
}

/** Null if there is nothing to repeat. A run that was paused is repeated to that very moment. */
export function makeTrail(setup: Setup, heard: readonly Stamped[], pausedAt: number | null): Trail | null {
  // A match cannot be played again without the other phone.
  if (heard.some(([, { type }]) => type === "link")) return null;
  const inputs = heard.filter(([, event]) => isInput(event));
  const lastInput = inputs[inputs.length - 1];
  if (!lastInput && pausedAt === null) return null;
  const events = heard.slice(0, heard.lastIndexOf(lastInput) + 1).filter(([, { type }]) => type !== "speed");
  const releases = heldKeys(events).map((code): Stamped => [lastInput[0], { type: "key", code, down: false }]);
  const { seed, epoch, timeZone, stores } = setup;
  return {
    setup: { seed, epoch, timeZone, stores },
    events: [...events, ...releases],
    ms: pausedAt ?? lastInput[0] + AFTER_MS,
    paused: pausedAt !== null,
  };
}

/** A trail that does not fit in the tab's storage is dropped, and the game starts afresh. */
export function keepTrail(trail: Trail | null): void {
  try {
    const json = trail && { ...trail, setup: { ...trail.setup, stores: storesToJson(trail.setup.stores) } };
    sessionStorage.setItem(KEY, JSON.stringify(json));
  } catch {}
}

/** A trail is taken once, so a reload by hand starts afresh. */
export function takeTrail(): Trail | null {
  try {
    const json = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    return json && { ...json, setup: { ...json.setup, stores: storesFromJson(json.setup.stores, "the trail") } };
  } catch {
    return null;
  }
}

/** A mouse crosses the screen on its way to the editor. */
function isInput(event: PhoneEvent): boolean {
  return event.type === "key" || event.type === "text" || (event.type === "pointer" && event.action !== "move");
}

function heldKeys(events: readonly Stamped[]): number[] {
  const isDown = new Map(events.flatMap(([, event]) => (event.type === "key" ? [[event.code, event.down]] : [])));
  return [...isDown].filter(([, down]) => down).map(([code]) => code);
}
