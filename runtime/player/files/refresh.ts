/** Shows the menu of games afresh after the library has changed. */
import type { Launcher } from "../launcher.ts";

/** Leaves a game that is in play alone. Resolves once the menu has drawn, since it stands still under the page's menus. */
export async function refreshHome(launcher: Launcher, selected?: string): Promise<void> {
  if (launcher.run && !launcher.atHome) return;
  launcher.goHome(selected);
  await new Promise<void>((resolve) => {
    const done = (): void => {
      unwatch();
      resolve();
    };
    const unwatch = launcher.watch({ frame: done, closing: done });
  });
}
