/** Saves the phone's screen as a PNG. */
import { encodePng } from "../../formats/image/png-writer.ts";
import { titleOf } from "../game.ts";
import type { Shell } from "../shell.ts";
import { download } from "./download.ts";

/** From the game's own pixels: a browser that guards against fingerprinting alters what is read from a canvas. */
export function saveScreenshot({ screen, launcher }: Pick<Shell, "screen" | "launcher">): void {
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
