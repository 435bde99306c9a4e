/** Two things that a running game can bring about: opening a web page, and finding that it lacks a part. */
import { rememberPart } from "../../hosts/browser/storage/library-changes.ts";
import { GLYPH_PARTS } from "../../raster/glyph-parts.ts";
import { type Game, isBundled } from "../game.ts";
import { notify } from "../notices.ts";
import type { Player } from "../player.ts";
import type { Session } from "../session.ts";
import { confirm } from "./panel.ts";

const LONGEST_ADDRESS = 200;
/** The parts that a scan of an archive can miss. */
const LEARNABLE = ["jpeg", "gif", "bmp", ...Object.keys(GLYPH_PARTS)];

/** An address could carry the game's saves away, so it opens only if it is short enough to read and the player agrees. */
export async function offerPage(player: Player, session: Session, url: string): Promise<void> {
  if (player.session !== session || !session.mayOpenPages) return;
  if (!/^https?:\/\/[!-~]+$/i.test(url) || url.length > LONGEST_ADDRESS) return;
  session.mayOpenPages = false;
  if (!(await confirm(player, "Open a web page?", `${session.game.name} wants to open ${url}`, "Open"))) return;
  session.mayOpenPages = true;
  open(url, "_blank", "noopener,noreferrer");
}

/** The name of the part comes from the game's side of the sandbox, so only a real one is remembered. */
export async function learnPart(player: Player, game: Game, part: string): Promise<void> {
  if (isBundled(game) || game.parts.includes(part) || !LEARNABLE.includes(part)) return;
  await rememberPart((await player.storage).database, game, part);
  const learnt = (await player.listGames()).find(({ id }) => id === game.id) ?? game;
  notify(`${game.name} needs something that was not loaded (${part}). It will be from the next launch on.`, {
    topic: "part",
    action: ["Restart", () => player.launch(learnt, player.session?.midlet)],
  });
}
