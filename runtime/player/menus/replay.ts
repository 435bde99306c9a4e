/** Records a game from its start, for `candybar run --replay`. */
import { hasPart } from "../../hosts/browser/parts.ts";
import { download } from "../files/download.ts";
import type { Game } from "../game.ts";
import type { Launcher } from "../launcher.ts";
import { notify } from "../notices.ts";
import type { Row } from "./panel.ts";

const RECORDER = "recorder";

/** None if the page was built without the recorder. */
export function recordRows(launcher: Launcher, game: Game): Row[] {
  const run = (): void => {
    if (launcher.run?.game.id === game.id) launcher.launch(game, { ...launcher.run.options, parts: [RECORDER] });
    else launcher.play(game, { parts: [RECORDER] });
    notify("Recording. Choose Save replay in the settings before you close the game.", { kind: "status" });
  };
  return hasPart(RECORDER) ? [{ label: "Record a replay", run }] : [];
}

/** None unless the game in play is being recorded. */
export function saveReplayRows({ run: current }: Launcher): Row[] {
  const running = current?.running;
  if (!running || !current.options.parts?.includes(RECORDER)) return [];
  const run = async (): Promise<void> =>
    download(`${current.game.name}.replay.json`, "application/json", await running.takeReplay());
  return [{ label: "Save replay", run }];
}
