/** What a running game brings to the player: a web page that it wants to open, an error, or something that it lacks. */

import { parts } from "virtual:candybar/parts";
import { rememberPart } from "../../hosts/browser/storage/library-changes.ts";
import { NO_NETWORK, optionalApiOf } from "../../jvm/optional-apis.ts";
import type { LogEntry } from "../../kernel/host.ts";
import { type Game, isBundled } from "../game.ts";
import { notify } from "../notices.ts";
import type { Player } from "../player.ts";
import type { Session } from "../session.ts";
import { confirm } from "./panel.ts";

const LONGEST_ADDRESS = 200;

/** Launches that may not ask to open a page again, and those whose first error has been shown. */
const refused = new WeakSet<Session>();
const erred = new WeakSet<Session>();

export async function reportFault(player: Player, session: Session, { kind, text }: LogEntry): Promise<void> {
  const { game } = session;
  if (kind === "part") return learnPart(player, game, text);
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
  if (erred.has(session) || player.session !== session) return;
  erred.add(session);
  notify(`${game.name} hit an error: ${text.split("\n")[0]}`, { action: ["Close", () => player.goHome()] });
}

/** An address could carry the game's saves away, so it opens only if it is short enough to read and the player agrees. */
export async function offerPage(player: Player, session: Session, url: string): Promise<void> {
  if (player.session !== session || refused.has(session)) return;
  if (!/^https?:\/\/[!-~]+$/i.test(url) || url.length > LONGEST_ADDRESS) return;
  refused.add(session);
  if (!(await confirm(player, "Open a web page?", `${session.game.name} wants to open ${url}`, "Open"))) return;
  refused.delete(session);
  open(url, "_blank", "noopener,noreferrer");
}

/** The name of the part comes from the game's side of the sandbox, so only a real one is remembered. */
async function learnPart(player: Player, game: Game, part: string): Promise<void> {
  if (isBundled(game) || game.parts.includes(part) || !Object.keys(parts).includes(part)) return;
  await rememberPart((await player.storage).database, game, part);
  const learnt = (await player.listGames()).find(({ id }) => id === game.id) ?? game;
  notify(`${game.name} needs something that was not loaded (${part}). It will be from the next launch on.`, {
    topic: "part",
    action: ["Restart", () => player.launch(learnt, player.session?.midlet)],
  });
}
