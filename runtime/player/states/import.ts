/** Takes a state file into a new slot of the game that it was made with. */
import { FormatError } from "../../formats/format-error.ts";
import { Slots } from "../../hosts/browser/storage/states/slots.ts";
import { readStateHeader } from "../../state/header.ts";
import { readSource, type Source } from "../files/source.ts";
import { type Game, isBundled, titleOf } from "../game.ts";
import { hashedLibrary } from "../library/builds.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { contentsOf } from "./tracked-run.ts";
import { nameOf } from "./words.ts";

type Needs = Pick<Shell, "catalogue" | "states" | "storage">;

/** The file is checked before it is stored. Nothing is replaced, and nothing is loaded until the player asks. */
export async function importState({ catalogue, states, storage }: Needs, source: Source): Promise<void> {
  const bytes = await readSource(source);
  const { sha256, name } = readStateHeader(bytes, source.name).game;
  const games: readonly Game[] = catalogue.home ? await hashedLibrary(await storage) : catalogue.games;
  // The one game of an exported page has no hash on record, so that is checked when the state is loaded.
  const game = games.find((game) => (isBundled(game) ? game.name === name : game.sha256 === sha256));
  if (!game) {
    const cause = "It opens only with the very .jar that it was made with, so add that file first.";
    throw new FormatError(`${source.name} is a state of ${name}, whose file is not on this phone. ${cause}`);
  }
  const place = await new Slots((await storage).database, game.id).add("slot", contentsOf(bytes));
  const action = ["Load", async () => (await states()).load(game, place)] as const;
  notify(`Imported ${source.name} as ${nameOf(place)} of ${titleOf(game)}.`, { topic: "state", action });
}
