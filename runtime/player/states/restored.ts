/** Prepares a launch that continues a state. */
import type { Store } from "../../formats/store.ts";
import { hasPart, loadPart } from "../../hosts/browser/parts.ts";
import { statePartsFor } from "../../hosts/browser/states.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { readStateHeader } from "../../state/header.ts";
import type { Game } from "../game.ts";
import type { Restored } from "../game-run.ts";
import { fitGame } from "../library/fit.ts";

/** A state goes on with the handset that it was made on, whatever the game's options now say. */
export async function continuing(database: Database, game: Game, state: Uint8Array): Promise<Restored> {
  const { setup } = readStateHeader(state, "The state");
  const { handset, width, height, encoding } = setup;
  const { parts } = await fitGame(database, game, { handset: handset.id, screen: { width, height }, encoding });
  const needed = [...parts, ...statePartsFor(parts)];
  // A launch gives up the game in play, and one that fails is held against its state. So what could fail comes first.
  await Promise.all(["core", ...needed].filter(hasPart).map(loadPart));
  return { state, setup, parts: needed, keepsStores: false };
}

/** The same launch, in which the game has these stores and not the state's own. */
export function withStores(restored: Restored, stores: readonly Store[]): Restored {
  return { ...restored, setup: { ...restored.setup, stores }, keepsStores: true };
}
