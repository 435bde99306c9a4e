/** Finds a game as the player types its name. */
import { element } from "../dom.ts";
import { type Game, titleOf } from "../game.ts";
import { findTitles } from "../library/titles.ts";
import type { Shell } from "../shell.ts";
import { showGameMenu } from "./game-menu.ts";
import { type Page, type Row, refreshMenu, showMenu } from "./panel.ts";

/** Another letter narrows a longer list more quickly than scrolling would. */
const MOST_SHOWN = 40;

type Builds = readonly Game[];

/** `pick` gives the build that a title stands for, and `typed` is the start of the name. */
export function showFindMenu(
  shell: Shell,
  titles: readonly Builds[],
  pick: (builds: Builds) => Promise<Game>,
  typed: string,
): void {
  const input = element("input", { type: "text", class: "wide", enterkeyhint: "go", autocomplete: "off" });
  input.spellcheck = false;
  input.oninput = () => refreshMenu(shell.pace);
  const titleRow = (builds: Builds): Row => ({
    label: titleOf(builds[0]),
    detail: builds[0].vendor,
    value: builds.length > 1 ? `×${builds.length}` : "",
    run: async () => shell.launcher.play(await pick(builds)),
    options: async () => showGameMenu(shell, await pick(builds)),
  });
  const page = (): Page => {
    const found = findTitles(titles, input.value);
    const rows = found.slice(0, MOST_SHOWN).map(titleRow);
    const field = { label: "Name", input, run: rows[0]?.run };
    if (found.length === 0) rows.push({ label: "No game has that name" });
    if (found.length > MOST_SHOWN) rows.push({ label: `${found.length - MOST_SHOWN} more: type another letter` });
    return { title: "Find a game", rows: [field, ...rows] };
  };
  input.value = typed;
  showMenu(shell.pace, page);
}
