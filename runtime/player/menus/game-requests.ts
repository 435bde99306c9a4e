/** What a running game brings to the player: a web page that it wants to open, an error, or something that it lacks. */

import { parts } from "virtual:candybar/parts";
import { rememberPart } from "../../hosts/browser/storage/library-changes.ts";
import { NO_NETWORK, optionalApiOf } from "../../jvm/optional-apis.ts";
import type { LogEntry } from "../../kernel/host.ts";
import { type Game, isBundled } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { confirm } from "./panel.ts";

const LONGEST_ADDRESS = 200;

type Needs = Pick<Shell, "launcher" | "pace" | "storage">;

/** Runs that may not ask to open a page again, and those whose first error has been shown. */
const refused = new WeakSet<GameRun>();
const erred = new WeakSet<GameRun>();

export async function reportFault(needs: Needs, run: GameRun, { kind, text }: LogEntry): Promise<void> {
  const { game } = run;
  const { launcher } = needs;
  if (kind === "part") return learnPart(needs, game, text);
  if (kind === "missing") {
    const api = optionalApiOf(text);
    const what = api ? `${api}: ${text}` : text;
    return notify(`${game.name} asked for ${what}, which this phone does not have.`, { topic: kind });
  }
  if (kind === "note") {
    if (text.endsWith(NO_NETWORK)) notify(`${game.name} tried to connect, and ${NO_NETWORK}`, { topic: "missing" });
    return;
  }
  // A game goes on after an uncaught exception, and may throw the same one in every frame.
  if (erred.has(run) || launcher.run !== run) return;
  erred.add(run);
  notify(`${game.name} hit an error: ${text.split("\n")[0]}`, { action: ["Close", () => launcher.goHome()] });
}

/** An address could carry the game's saves away, so it opens only if it is short enough to read and the player agrees. */
export async function offerPage({ launcher, pace }: Needs, run: GameRun, url: string): Promise<void> {
  if (launcher.run !== run || refused.has(run)) return;
  if (!/^https?:\/\/[!-~]+$/i.test(url) || url.length > LONGEST_ADDRESS) return;
  refused.add(run);
  if (!(await confirm(pace, "Open a web page?", `${run.game.name} wants to open ${url}`, "Open"))) return;
  refused.delete(run);
  open(url, "_blank", "noopener,noreferrer");
}

/** The name of the part comes from the game's side of the sandbox, so only a real one is remembered. */
async function learnPart({ launcher, storage }: Needs, game: Game, part: string): Promise<void> {
  if (isBundled(game) || game.parts.includes(part) || !Object.keys(parts).includes(part)) return;
  await rememberPart((await storage).database, game, part);
  const learnt = (await launcher.listGames()).find(({ id }) => id === game.id) ?? game;
  notify(`${game.name} needs something that was not loaded (${part}). It will be from the next launch on.`, {
    topic: "part",
    action: ["Restart", () => launcher.launch(learnt, launcher.run?.options)],
  });
}
