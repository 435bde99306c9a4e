/** The menu of games once the player has added some: its rows, and finding one by typing. */
import { loadRecent } from "../../hosts/browser/storage/options.ts";
import { glyphPartOf } from "../../raster/glyph-parts.ts";
import { type Game, isBundled, titleOf } from "../game.ts";
import type { Listing } from "../home-screen.ts";
import { bindingsWith } from "../input/controls.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { orderTitles } from "./order.ts";

/** A list of more rows than this, two screens, starts with a row that finds a game. */
const LONG_LIST = 12;
/** A letter that works the menu does not type. */
const MENU_CONTROLS = /^(up|down|left|right|fire|soft1|soft2|menu)$/;
/** Nor does one that works the page, until the list is long enough for finding to matter more. */
const PAGE_CONTROLS = /^(pause|mute|screenshot|fullscreen)$/;

let stopListening: (() => void) | undefined;

export function listTitles(shell: Shell, games: readonly Game[]): Listing {
  const { rows, recent } = orderTitles(games, loadRecent());
  const isLong = rows.length > LONG_LIST;
  const pick = async (builds: readonly Game[]): Promise<Game> => {
    if (isBundled(builds[0])) return builds[0];
    return (await import("./builds.ts")).defaultBuild((await shell.storage).database, builds[0]);
  };

  /** What has been typed while the page that finds is still loading. */
  let typed: string | undefined;
  const find = (text = ""): void => {
    const isLoading = typed !== undefined;
    typed = (typed ?? "") + text;
    if (isLoading) return;
    import("../menus/find-menu.ts")
      .then(({ showFindMenu }) => shell.launcher.atHome && showFindMenu(shell, rows, pick, typed ?? ""), notifyError)
      .finally(() => {
        typed = undefined;
      });
  };

  const listen = (event: KeyboardEvent): void => {
    if (!shell.launcher.atHome || shell.pace.overlay || event.ctrlKey || event.altKey || event.metaKey) return;
    const control = bindingsWith(shell.preferences.settings.keyboard)[event.code] ?? "";
    const isFree = event.shiftKey || !(MENU_CONTROLS.test(control) || (!isLong && PAGE_CONTROLS.test(control)));
    if (typed === undefined ? !(/^[\p{L}/]$/u.test(event.key) && isFree) : event.key.length > 1) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    find(event.key === "/" ? "" : event.key);
  };
  stopListening?.();
  addEventListener("keydown", listen, true);
  stopListening = () => removeEventListener("keydown", listen, true);

  const letters = [...rows.map(([game]) => titleOf(game)).join("")];
  const parts = [...new Set(letters.flatMap((letter) => glyphPartOf(letter.charCodeAt(0)) ?? []))];
  return { rows, parts, shelf: { builds: rows.map(({ length }) => length), recent, find: isLong }, pick, find };
}
