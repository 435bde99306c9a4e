/** The first screen. Any key or tap leaves it. */
import type { Graphics } from "candybar";
import type { App } from "./app.ts";
import { BOLD, FOOT, LEFT, RIGHT, SMALL, WIDTH, write } from "./paint.ts";
import { Scene, type Touch } from "./scene.ts";

const LOGO_TOP = 14;
const PROMPT = "Press any key";

export class Splash extends Scene<App> {
  speech(): string[] {
    return [this.app.midlet.getAppProperty("MIDlet-Name") ?? "", PROMPT];
  }

  override key(): void {
    this.app.showMainMenu();
  }

  override touch(touch: Touch): void {
    if (touch === "release") this.key();
  }

  override paint(g: Graphics): void {
    const { look, midlet } = this.app;
    this.app.paintBackdrop(g, "");
    look.poster(g);
    this.app.paintFoot(g);
    g.translate(0, LOGO_TOP);
    look.logo(g);
    g.translate(0, -LOGO_TOP);
    write(g, midlet.getAppProperty("MIDlet-Name") ?? "", 4, FOOT + 1, look.accent, SMALL, LEFT);
    write(g, PROMPT, WIDTH - 4, FOOT + 1, look.ink, BOLD, RIGHT);
  }
}
