/** The phone's screen on the page: the canvas, its text for screen readers, and the layout around it. */
import type { ScreenSize } from "../formats/screen-size.ts";
import type { Settings } from "../hosts/browser/storage/settings.ts";
import { byId } from "./dom.ts";
import { chooseLayout, HANDSET, isKeypadPhone } from "./layout.ts";

export interface Picture extends ScreenSize {
  readonly rgba: Uint8ClampedArray;
  readonly text: readonly string[];
}

/** The width that the toolbar and the legend need beside the handset. */
const SIDES_WIDTH = 400;

export class Screen {
  readonly canvas = byId<HTMLCanvasElement>("screen");
  /** What is on the screen now. */
  picture: Picture | undefined;
  onKeypadPhone = false;
  readonly #context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #mirror = byId("mirror");

  /** Blanks the screen for a game of this size. */
  reset({ width, height }: ScreenSize): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.#mirror.textContent = "";
    this.picture = undefined;
  }

  /** Draws at once: waiting for an animation frame would only add a frame of delay. */
  show(picture: Picture): void {
    const { width, height, rgba, text } = picture;
    this.picture = picture;
    this.#context.putImageData(new ImageData(rgba as Uint8ClampedArray<ArrayBuffer>, width, height), 0, 0);
    const lines = text.join("\n");
    if (this.#mirror.textContent !== lines) this.#mirror.textContent = lines;
  }

  /** Lays the page out for the window as it is now. */
  fit(settings: Settings): void {
    const { body } = document;
    const view = {
      width: body.clientWidth,
      height: body.clientHeight,
      density: devicePixelRatio,
      touch: matchMedia("(pointer: coarse)").matches,
    };
    const { shape, framed, scale, unit } = chooseLayout(view, this.canvas, settings.layout, settings.stretch);
    this.onKeypadPhone = isKeypadPhone(view);
    const roomy = framed && shape !== "bare" && view.width - HANDSET[shape].width * unit >= SIDES_WIDTH;
    body.className = `${shape} ${framed ? "framed" : "filled"}${roomy ? " roomy" : ""}${settings.lcd ? " lcd" : ""}`;
    body.style.cssText = `--unit:${unit}px;--pixel:${scale}px;--room:${view.height - this.canvas.height * scale}px`;
    this.canvas.style.cssText = `width:${this.canvas.width * scale}px;height:${this.canvas.height * scale}px`;
  }
}
