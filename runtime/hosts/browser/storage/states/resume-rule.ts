/** Decides whether a game goes on from where it was left, or starts afresh. */
import type { Store } from "../../../../formats/store.ts";
import { fingerprintStores } from "../../../../state/header.ts";
import type { Contents } from "./slots.ts";

/** The game's records as a launch finds them, with who wrote them last and when. */
export interface FoundRecords {
  readonly stores: readonly Store[];
  readonly found: { readonly writer: number; readonly time: number };
}

export type Doubt = "saves" | "options" | "fault";

/** A run's own records may be this much newer than its state: what it wrote on exit, or before the browser was killed. */
const OWN_WRITES_MS = 10_000;
/** A page that is reloaded twice in quick succession has not crashed. */
const MOST_TRIES = 3;

/** Why the game should start afresh, if it should. `options` are those that it would be started with now. */
export function doubtAbout({ terms, time, records }: Contents, now: FoundRecords, options: string): Doubt | undefined {
  const isOwn = terms?.writers.includes(now.found.writer) && now.found.time - time <= OWN_WRITES_MS;
  if (!isOwn && fingerprintStores(now.stores) !== records) return "saves";
  if (terms?.options !== options) return "options";
  if (terms.faulted || terms.tries >= MOST_TRIES) return "fault";
  return undefined;
}
