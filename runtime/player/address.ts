/**
 * Keeps the browser's address and history in step with the phone. A running game is one entry after the menu's, with
 * `?game=`, so Back returns to the menu and a reload returns to the game.
 */
import { notify, notifyError } from "./notices.ts";
import type { Shell } from "./shell.ts";

/** What a game's entry in the history holds. The menu's holds nothing. */
interface GameEntry {
  readonly midlet: number | undefined;
}

type Needs = Pick<Shell, "catalogue" | "launcher">;

function addressedId(): string | null {
  return new URLSearchParams(location.search).get("game");
}

/** The page's address for a game or for the menu. An invitation to a match holds only for the game that it names. */
function addressOf(id: string | null): string {
  const url = new URL(location.href);
  if (id !== addressedId()) url.searchParams.delete("link");
  if (id) url.searchParams.set("game", id);
  else url.searchParams.delete("game");
  return url.href;
}

async function openAddress({ catalogue, launcher }: Needs): Promise<void> {
  // A page of one game goes on where it was, unless it has options of its own for every run.
  if (!catalogue.home) return catalogue.options ? launcher.goHome() : launcher.play(catalogue.games[0]);
  const id = addressedId();
  const bundled = catalogue.games.find((game) => game.id === id);
  const game = bundled ?? (id ? (await launcher.listGames()).find((added) => added.id === id) : undefined);
  if (game) return launcher.play(game, { midlet: (history.state as GameEntry | null)?.midlet });
  if (id) notify(`There is no game "${id}" on this phone.`);
  launcher.goHome();
}

/** Opens what the address asks for, and from then on follows it and leads it. */
export function followAddress(needs: Needs): void {
  const { launcher } = needs;
  /** Whether the page itself has asked to go back, which takes the browser a moment. */
  let returning = false;

  const lead = (): void => {
    const { run } = launcher;
    if (!run || returning) return;
    const here = addressOf(run.isHome ? null : run.game.id);
    const entry: GameEntry | null = run.isHome ? null : { midlet: run.options.midlet };
    try {
      // A frame shares its history with the page around it, which is not ours to add to.
      if (top !== self || !entry === !history.state) {
        history.replaceState(entry, "", here);
      } else if (entry) {
        history.replaceState(null, "", addressOf(null));
        history.pushState(entry, "", here);
      } else {
        history.back();
        returning = true;
      }
    } catch {
      // A sandboxed page cannot change its address, and plays on without.
    }
  };
  const follow = async (): Promise<void> => {
    const { run } = launcher;
    if (returning) returning = false;
    else if (!addressedId() && !launcher.atHome) await launcher.leave();
    else if (addressedId() && addressedId() !== run?.game.id) await openAddress(needs);
    // The player may have thought better of it when asked.
    lead();
  };

  if (needs.catalogue.home) {
    launcher.watch({ opening: lead });
    addEventListener("popstate", () => follow().catch(notifyError));
  }
  openAddress(needs).catch(notifyError);
}
