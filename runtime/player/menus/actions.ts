/** The page's controls that need more than its first load has. */
import { encodePng } from "../../formats/image/png-writer.ts";
import { download } from "../files/download.ts";
import type { Player } from "../player.ts";
import { toggleFullScreen } from "./full-screen.ts";
import { SPEEDS } from "./game-menu.ts";
import { showPhoneMenu } from "./phone-menu.ts";
import { changeSettings } from "./settings.ts";

function stepSpeed(player: Player, direction: number): void {
  player.speed = SPEEDS[SPEEDS.indexOf(player.speed) + direction] ?? player.speed;
  player.pace();
}

/** From the game's own pixels: a browser that guards against fingerprinting alters what is read from a canvas. */
function screenshot(player: Player): void {
  const { picture } = player.screen;
  if (!picture) throw new Error("There is nothing on the screen to capture yet.");
  const { width, height, rgba } = picture;
  const pixels = Int32Array.from(
    { length: width * height },
    (_, at) => (0xff << 24) | (rgba[at * 4] << 16) | (rgba[at * 4 + 1] << 8) | rgba[at * 4 + 2],
  );
  download(`${player.session?.game.name ?? "Candybar"}.png`, "image/png", encodePng({ width, height, pixels }));
}

export const ACTIONS = {
  menu: (player: Player): void => (player.overlay ? player.overlay.close() : showPhoneMenu(player)),
  slower: (player: Player): void => stepSpeed(player, -1),
  faster: (player: Player): void => stepSpeed(player, 1),
  mute: (player: Player): void => changeSettings(player, { muted: !player.settings.muted }),
  fullscreen: toggleFullScreen,
  screenshot,
};
