/** The page's way to the save states of a `.jar` that is running. Each call rejects with a reason that a player can read. */
import type { Store } from "../../formats/store.ts";
import type { RunningGame } from "./game.ts";

export interface GameStates {
  /** The state file of the present moment, also while the game is frozen. A `quick` one is larger. */
  takeState(quick: boolean): Promise<Uint8Array>;
  /**
   * Runs back, showing frames, while `held`, and then plays on. Stop the loudspeaker first: the sounds start afresh. If
   * that took records back, letting go resolves to the state from before the rewind.
   */
  rewind(held: boolean): Promise<Uint8Array | undefined>;
  /** The game's stores as they are. */
  stores(): Promise<Store[]>;
  /** The same, with what the game would write if it were closed. */
  storesOnExit(): Promise<Store[]>;
}

/** The parts that states need, beside those that the game was launched with. A launch from a state has both. */
export function statePartsFor(parts: readonly string[]): string[] {
  return ["state", ...parts.filter((name) => name.startsWith("jvm-")).map((name) => name.replace("jvm", "state"))];
}

/** Loads those parts, and starts the history for rewinding. Call it after the first frame, and not while recording. */
export async function enableStates(game: RunningGame, parts: readonly string[]): Promise<GameStates> {
  if (!parts.includes("state")) await game.load(statePartsFor(parts));
  return {
    takeState: (quick) => game.ask("takeState", quick) as Promise<Uint8Array>,
    rewind: (held) => game.ask("rewind", held) as Promise<Uint8Array | undefined>,
    stores: () => game.ask("stores") as Promise<Store[]>,
    storesOnExit: () => game.ask("storesOnExit") as Promise<Store[]>,
  };
}
