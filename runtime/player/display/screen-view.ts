/** The phone's screen on the page: its picture, and the layout around it. */
import type { ScreenSize } from "../../formats/screen-size.ts";
import type { Settings } from "../../hosts/browser/storage/settings.ts";
import { byId } from "../dom.ts";
import { chooseLayout, isKeypadPhone } from "../layout.ts";
import { type Enlarge, repeatPixels } from "./magnifier.ts";

export interface Picture extends ScreenSize {
  readonly rgba: Uint8ClampedArray;
}

export class ScreenView {
  /** Has the game's own pixels, and takes the pointer. */
  readonly canvas = byId<HTMLCanvasElement>("screen");
  readonly #context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #enlarged = byId<HTMLCanvasElement>("enlarged");
  #picture: Picture | undefined;
  #image = new ImageData(1, 1);
  #onKeypadPhone = false;
  /** Device pixels to a game pixel. */
  #factor = 1;
  /** None if the browser can repeat the pixels by itself. */
  #enlarge: Enlarge | undefined;

  /** What is on the screen now. */
  get picture(): Picture | undefined {
    return this.#picture;
  }

  get onKeypadPhone(): boolean {
    return this.#onKeypadPhone;
  }

  /** Blanks the screen for a game of this size. Call `fit` next. */
  reset({ width, height }: ScreenSize): void {
    Object.assign(this.canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#picture = undefined;
  }

  /** Draws at once: waiting for an animation frame would only add a frame of delay. */
  show(picture: Picture): void {
    const { width, height, rgba } = picture;
    this.#picture = picture;
    this.#image = new ImageData(rgba as Uint8ClampedArray<ArrayBuffer>, width, height);
    this.#context.putImageData(this.#image, 0, 0);
    this.#magnify();
  }

  /** Lays the page out for the window as it is now. A `smoother` takes the place of square pixels. */
  fit({ layout, scaling, lcd }: Settings, smoother?: Enlarge): void {
    const { body } = document;
    const { canvas } = this;
    const view = {
      width: body.clientWidth,
      height: body.clientHeight,
      density: devicePixelRatio,
      touch: matchMedia("(pointer: coarse)").matches,
    };
    const { shape, framed, roomy, scale, unit } = chooseLayout(view, canvas, layout, scaling === "whole");
    this.#onKeypadPhone = isKeypadPhone(view);
    this.#factor = scale * view.density;
    const isWhole = Math.abs(this.#factor - Math.round(this.#factor)) < 1e-4;
    this.#enlarge = smoother ?? (isWhole ? undefined : repeatPixels);
    const traits = { framed, filled: !framed, roomy, lcd, keypad: this.#onKeypadPhone, enlarged: this.#enlarge };
    body.className = [shape, ...Object.entries(traits).flatMap(([name, on]) => (on ? name : []))].join(" ");
    body.style.cssText = `--unit:${unit}px;--pixel:${scale}px;--room:${view.height - canvas.height * scale}px`;
    canvas.style.cssText = `width:${canvas.width * scale}px;height:${canvas.height * scale}px`;
    this.#magnify();
  }

  #magnify(): void {
    this.#enlarge?.(this.canvas, this.#image, this.#factor, this.#enlarged);
  }
}
