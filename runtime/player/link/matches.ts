/** The page's side of link matches: it connects the running game, asks before a match is left, and offers the way back. */
import { createPageLink, type PageLink, reviewSeats } from "../../hosts/browser/link/page-link.ts";
import { INVITATION_PROPERTY, type LinkCommand, type LinkEvent, RESUMABLE_PROPERTY } from "../../kernel/link.ts";
import type { Game } from "../game.ts";
import type { GameRun, RunOptions } from "../game-run.ts";
import { ask } from "../menus/panel.ts";
import { notify, withdraw } from "../notices.ts";
import type { Shell } from "../shell.ts";

type Needs = Pick<Shell, "catalogue" | "launcher" | "pace" | "preferences">;

const REJOIN = "rejoin";
const ANSWERS = ["Stay", "Leave for now", "End the match"];

export class Matches {
  readonly #needs: Needs;
  /** The running game's link, once it has asked for one. */
  #link: PageLink | undefined;
  /** The latest event that said how that link stands. */
  #latest: LinkEvent | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.launcher.guard({ leaving: () => this.#mayLeave() });
    needs.launcher.watch({
      closing: () => {
        withdraw(REJOIN);
        this.#link?.dispose();
        this.#link = this.#latest = undefined;
      },
    });
  }

  relay(command: LinkCommand, run: GameRun): void {
    const { launcher, preferences } = this.#needs;
    if (launcher.run !== run) return;
    this.#link ??= createPageLink({
      game: run.game,
      relay: preferences.settings.relay,
      send: (event) => {
        if (launcher.run !== run) return;
        if (event.status) this.#latest = event;
        run.running?.send(event);
      },
    });
    this.#link.command(command);
  }

  /** Tells a game that is about to start of a match that it can offer to rejoin. */
  async withKeptCode(game: Game, options: RunOptions): Promise<RunOptions> {
    const code = await this.#keptCode(game);
    return code ? { ...options, properties: { ...options.properties, [RESUMABLE_PROPERTY]: code } } : options;
  }

  /** Over the menu of games, offers a match that is still waiting for this player. */
  async offerRejoin(run: GameRun): Promise<void> {
    const { launcher, catalogue } = this.#needs;
    // A page of one game has no menu, and starts that game again without telling it of the match.
    if (catalogue.home ? !run.isHome : run.options.properties) return;
    const games = await launcher.listGames();
    const codes = await Promise.all(games.map((game) => this.#keptCode(game)));
    const index = codes.findIndex(Boolean);
    const code = codes[index];
    if (!code || launcher.run !== run) return;
    notify(`Your match of ${games[index].name} is still open. Its code is ${code}.`, {
      topic: REJOIN,
      kind: "warning",
      action: ["Rejoin", () => launcher.play(games[index], { properties: { [INVITATION_PROPERTY]: code } })],
    });
  }

  #keptCode(game: Game): Promise<string | undefined> {
    return reviewSeats(game, this.#needs.preferences.settings.relay);
  }

  async #mayLeave(): Promise<boolean> {
    const { id = 0, status } = this.#latest ?? {};
    if (!status || status.seat < 0 || status.state === "closed") return true;
    const warning = status.unsent ? "Your last move has not reached the other player yet. " : "";
    const text = `${warning}You can rejoin within two hours. The code is ${status.code}.`;
    const answer = await ask(this.#needs.pace, "Leave the match?", text, ANSWERS);
    if (answer === 2) this.#link?.command({ type: "close", id });
    return answer > 0;
  }
}
