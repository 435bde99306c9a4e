/** Records a game from its start, for `candybar run --replay`. */
import { parts } from "virtual:candybar/parts";
import { download } from "../files/download.ts";
import type { Game } from "../game.ts";
import { notify } from "../notices.ts";
import type { Player } from "../player.ts";
import type { Row } from "./panel.ts";

const RECORDER = "recorder";

/** None if the page was built without the recorder. */
export function recordRows(player: Player, game: Game): Row[] {
  const run = (): void => {
    const midlet = player.session?.game.id === game.id ? player.session.midlet : undefined;
    const recorded = { ...game, parts: [...new Set([...game.parts, RECORDER])] };
    if (midlet) player.launch(recorded, midlet);
    else player.play(recorded);
    notify("Recording. Choose Save replay in the settings before you close the game.", { kind: "status" });
  };
  return RECORDER in parts ? [{ label: "Record a replay", run }] : [];
}

/** None unless the game in play is being recorded. */
export function saveReplayRows({ session }: Player): Row[] {
  const running = session?.running;
  if (!running || !session.game.parts.includes(RECORDER)) return [];
  const run = async (): Promise<void> =>
    download(`${session.game.name}.replay.json`, "application/json", await running.takeReplay());
  return [{ label: "Save replay", run }];
}
