/** Asks the player before a game opens a web page. */
import { titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import type { Shell } from "../shell.ts";
import { confirm } from "./panel.ts";

const LONGEST_ADDRESS = 200;

type Needs = Pick<Shell, "launcher" | "pace">;

/** Runs that may not ask to open a page again. */
const refused = new WeakSet<GameRun>();

/** An address could carry the game's saves away, so it opens only if it is short enough to read and the player agrees. */
export async function offerPage({ launcher, pace }: Needs, run: GameRun, url: string): Promise<void> {
  if (launcher.run !== run || refused.has(run)) return;
  if (!/^https?:\/\/[!-~]+$/i.test(url) || url.length > LONGEST_ADDRESS) return;
  refused.add(run);
  if (!(await confirm(pace, "Open a web page?", `${titleOf(run.game)} wants to open ${url}`, "Open"))) return;
  refused.delete(run);
  open(url, "_blank", "noopener,noreferrer");
}
