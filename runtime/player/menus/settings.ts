/** Changes the player's settings: on the page at once, and in storage for the next visit. */
import { type Settings, storeSettings } from "../../hosts/browser/storage/settings.ts";
import { bindingsWith } from "../input/controls.ts";
import { notify } from "../notices.ts";
import type { Player } from "../player.ts";
import { showLegend } from "./legend.ts";

export function applySettings(player: Player): void {
  player.screen.fit(player.settings);
  showLegend(bindingsWith(player.settings.keyboard));
  player.pace();
}

export function changeSettings(player: Player, changes: Partial<Settings>): void {
  player.settings = { ...player.settings, ...changes };
  if (!storeSettings(changes)) notify("This browser will not keep settings after you leave.", { kind: "status" });
  applySettings(player);
}
