/** What a game's Options have when it is not one of the built-in games. Those load none of this. */
import type { Game } from "../game.ts";
import { isBundled, isJar } from "../game.ts";
import { buildsOf, findUpdates } from "../library/builds.ts";
import { lackedApis } from "../library/lacks.ts";
import type { Shell } from "../shell.ts";
import { buildsPage, removeRow, renameRow, updateRow } from "./build-rows.ts";
import { type Row, showMenu } from "./panel.ts";
import { handsetRow, languageRow, propertiesPage, screenRow, type Tuning } from "./phone-rows.ts";
import { menuRow } from "./rows.ts";

type Rows = (Row | false | undefined)[];

export interface FileOptions {
  /** The game as the library has it now. */
  readonly game: Game;
  readonly lines: readonly (string | undefined)[];
  /** The rows that come after Play, after the common options, and last. */
  rows(tuning: Tuning): [Rows, Rows, Rows];
}

/** `open` shows another build's Options. */
export async function loadFileOptions(
  needs: Pick<Shell, "storage" | "pace" | "launcher">,
  listed: Game,
  open: (build: Game) => unknown,
): Promise<FileOptions> {
  const { pace } = needs;
  const storage = await needs.storage;
  const builds = isBundled(listed) ? [] : await buildsOf(storage.database, listed);
  const entry = builds.find(({ id }) => id === listed.id);
  const game = entry ?? listed;
  const update = (await findUpdates(storage, builds)).find(({ old }) => old === entry);
  const lacked = lackedApis(game).join(" and ");
  const showBuilds = (): void => showMenu(pace, () => buildsPage(needs, builds, open));
  return {
    game,
    lines: [game.fileName, lacked && `It may need ${lacked}, which this phone lacks.`],
    rows: (tuning) => [
      [
        builds.length > 1 && { label: "Builds", value: `${builds.length} ›`, run: showBuilds },
        update && updateRow(needs, update),
        game.evidence && handsetRow(tuning),
        isJar(game) && screenRow(tuning),
      ],
      [
        languageRow(tuning),
        menuRow(pace, "System properties", () => propertiesPage(tuning)),
        entry && renameRow(needs, entry, builds),
      ],
      [entry && removeRow(needs, entry, builds)],
    ],
  };
}
