/** The way to a .jar's states from the page's other menus. The states' own code loads only when it is taken. */
import type { Game } from "../game.ts";
import type { Row } from "../menus/panel.ts";
import type { Shell } from "../shell.ts";
import { hasStates } from "./serve.ts";

type Needs = Pick<Shell, "catalogue" | "launcher" | "pace" | "states" | "storage">;

/** None for a game that has no states. */
export function stateRows(needs: Needs, game: Game): Row[] {
  const { launcher } = needs;
  const midlet = launcher.run?.game.id === game.id ? launcher.run.options.midlet : undefined;
  const showStates = async (): Promise<void> => (await import("./menu.ts")).showStatesMenu(needs, game);
  const rows = [
    { label: "Save states", value: "›", run: showStates },
    { label: "Start again", run: () => launcher.play(game, { midlet, restore: undefined }) },
  ];
  return hasStates(game) ? rows : [];
}
