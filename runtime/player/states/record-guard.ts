/** A state brings its own records with it. This sees to it that newer ones are never taken back unnoticed. */
import { writeSaves } from "../../formats/saves.ts";
import type { Store } from "../../formats/store.ts";
import { isSamePlace, keyOf } from "../../hosts/browser/storage/identity.ts";
import type { StoredSaves } from "../../hosts/browser/storage/records.ts";
import { type Contents, Slots } from "../../hosts/browser/storage/states/slots.ts";
import { fingerprintStores } from "../../state/header.ts";
import { type Game, titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { ask } from "../menus/panel.ts";
import type { Shell } from "../shell.ts";
import { timeOf } from "./words.ts";

/** A load takes back only what was written since the game was last at that state. Up to this much, Undo is enough. */
const RECENT_MS = 10 * 60_000;
const MOST_KEPT = 5;

/** What a load does with the game's records: `keep`s them, or `replace`s them with the state's, unless they are the `same`. */
export type Verdict = "same" | "keep" | "replace" | "cancel";

const ANSWERS: readonly (readonly [Verdict, string])[] = [
  ["cancel", "Cancel"],
  ["keep", "Load, and keep my saves"],
  ["replace", "Load with the state's saves"],
];

export class RecordGuard {
  readonly #needs: Pick<Shell, "pace" | "storage">;
  /** When the present line of play was last at a state, by the time at which that was made, and what was then decided. */
  readonly #visits = new Map<number, { at: number; verdict: Verdict }>();

  constructor(needs: Pick<Shell, "pace" | "storage">) {
    this.#needs = needs;
  }

  /** The game is at this state now. If it is loaded again soon, `verdict` holds without a question. */
  visit({ time }: Contents, verdict: Verdict = "replace"): void {
    this.#visits.set(time, { at: Date.now(), verdict });
  }

  /** Another line of play begins. */
  forget(): void {
    this.#visits.clear();
  }

  /** Asks if there is much to lose, and then puts a copy of the present records in a slot whatever the answer is. */
  async judge(game: Game, state: Contents): Promise<Verdict> {
    const { database, keeper } = await this.#needs.storage;
    const held = keeper.held.find((records) => isSamePlace(records.game, game));
    const stores = (held ?? (await database.get<StoredSaves>(keyOf("saves", game))))?.stores ?? [];
    const records = fingerprintStores(stores);
    const visit = this.#visits.get(state.time);
    if (visit && Date.now() - visit.at < RECENT_MS) return visit.verdict;
    if (records === state.records) return "same";
    if (stores.length === 0) return "replace";

    const question = `${titleOf(game)} has other saves now than in this state of ${timeOf(state.time)}. Either way, a copy of yours is kept among its states.`;
    const labels = ANSWERS.map(([, label]) => label);
    const [verdict] = ANSWERS[Math.max(0, await ask(this.#needs.pace, "Which saves?", question, labels))];
    const slots = new Slots(database, game.id);
    const kept = (await slots.list()).filter(({ kind }) => kind === "saves").sort((a, b) => b.time - a.time);
    if (verdict === "cancel" || kept.some((slot) => slot.records === records)) return verdict;
    const bytes = writeSaves([{ vendor: game.vendor, name: game.name, stores }]);
    await slots.add("saves", { bytes, records, time: Date.now() });
    for (const oldest of kept.slice(MOST_KEPT - 1)) await slots.delete(oldest);
    return verdict;
  }
}

/** Makes the stored records those that a loaded game has. Returns whether that took any back. */
export function adoptStores({ records }: GameRun, itsStores: readonly Store[]): boolean {
  const stores = records?.stores ?? [];
  if (fingerprintStores(stores) === fingerprintStores(itsStores)) return false;
  // A store that is there in both is never deleted, not even for a moment.
  for (const store of itsStores) records?.save(store.name, store);
  for (const { name } of stores) if (!itsStores.some((store) => store.name === name)) records?.save(name, null);
  return stores.length > 0;
}
