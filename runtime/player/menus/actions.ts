/** The page's controls that need more than its first load has. */
import type { Pace } from "../pace.ts";
import type { Shell } from "../shell.ts";
import { toggleFullScreen } from "./full-screen.ts";
import { SPEEDS } from "./game-menu.ts";
import { showPhoneMenu } from "./phone-menu.ts";

function stepSpeed(pace: Pace, direction: number): void {
  pace.setSpeed(SPEEDS[SPEEDS.indexOf(pace.speed) + direction] ?? pace.speed);
}

export const ACTIONS = {
  menu: (shell: Shell): void => (shell.pace.overlay ? shell.pace.overlay.close() : showPhoneMenu(shell)),
  slower: ({ pace }: Shell): void => stepSpeed(pace, -1),
  faster: ({ pace }: Shell): void => stepSpeed(pace, 1),
  mute: ({ preferences }: Shell): void => preferences.change({ muted: !preferences.settings.muted }),
  fullscreen: toggleFullScreen,
  screenshot: async (shell: Shell): Promise<void> => (await import("../files/screenshot.ts")).saveScreenshot(shell),
};
