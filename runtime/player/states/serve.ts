/** Save states' part in the page's first load: it fetches the rest once a .jar has drawn, or to resume one. */
import { hasPart } from "../../hosts/browser/parts.ts";
import { type Game, isJar } from "../game.ts";
import type { RunOptions } from "../game-run.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";

/** A game's first frames should not have to share the connection or the processor. */
const DELAY_MS = 500;

/** A cartridge has none, since its threads are generators. Nor does a page that was exported without their parts. */
export function hasStates(game: Game): boolean {
  return isJar(game) && hasPart("state");
}

export function serveStates({ launcher, storage, states }: Pick<Shell, "launcher" | "storage" | "states">): void {
  const restore: RunOptions["restore"] = async (run, setup) => {
    const kept = await (await storage).database.keys(`state[${JSON.stringify(run.game.id)},"resume"`);
    return kept.length > 0 ? (await states()).resume(run, setup) : undefined;
  };
  launcher.guard({
    // A run with parts of its own, such as the recorder, has to begin at the beginning.
    starting: async (game, options) => (hasStates(game) && !options.parts ? { restore, ...options } : options),
  });
  const unwatch = launcher.watch({
    frame(_, { game }): void {
      if (!hasStates(game)) return;
      unwatch();
      setTimeout(() => states().catch(notifyError), DELAY_MS);
    },
  });
  launcher.watch({
    link: (command, run) =>
      hasStates(run.game) && states().then((loaded) => loaded.hearLink(command, run), notifyError),
  });
  storage.then(({ watchFull }) => watchFull(() => states().then((loaded) => loaded.giveWay(), notifyError)));
}
