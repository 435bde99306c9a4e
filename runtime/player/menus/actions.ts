/** The page's controls that need more than its first load has. */
import { encodePng } from "../../formats/image/png-writer.ts";
import { download } from "../files/download.ts";
import { titleOf } from "../game.ts";
import type { Pace } from "../pace.ts";
import type { Shell } from "../shell.ts";
import { toggleFullScreen } from "./full-screen.ts";
import { SPEEDS } from "./game-menu.ts";
import { showPhoneMenu } from "./phone-menu.ts";

function stepSpeed(pace: Pace, direction: number): void {
  pace.setSpeed(SPEEDS[SPEEDS.indexOf(pace.speed) + direction] ?? pace.speed);
}

/** From the game's own pixels: a browser that guards against fingerprinting alters what is read from a canvas. */
function screenshot({ screen, launcher }: Pick<Shell, "screen" | "launcher">): void {
  const { picture } = screen;
  if (!picture) throw new Error("There is nothing on the screen to capture yet.");
  const { width, height, rgba } = picture;
  const pixels = Int32Array.from(
    { length: width * height },
    (_, at) => (0xff << 24) | (rgba[at * 4] << 16) | (rgba[at * 4 + 1] << 8) | rgba[at * 4 + 2],
  );
  const name = launcher.run ? titleOf(launcher.run.game) : "Candybar";
  download(`${name}.png`, "image/png", encodePng({ width, height, pixels }));
}

export const ACTIONS = {
  menu: (shell: Shell): void => (shell.pace.overlay ? shell.pace.overlay.close() : showPhoneMenu(shell)),
  slower: ({ pace }: Shell): void => stepSpeed(pace, -1),
  faster: ({ pace }: Shell): void => stepSpeed(pace, 1),
  mute: ({ preferences }: Shell): void => preferences.change({ muted: !preferences.settings.muted }),
  fullscreen: toggleFullScreen,
  screenshot,
};
