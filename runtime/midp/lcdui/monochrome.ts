/** What a screen of one bit to a pixel makes of a picture. */
import { OPAQUE } from "../../raster/blend.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import type { Surface } from "../../raster/surface.ts";
import { brightness } from "./graphics.ts";

/** Takes the place of `MID_GREY` on the phone's own screens, whose borders and marks of focus are light colours. */
export const LIGHT_GREY = 200;

/** `threshold` is the least brightness that is white. */
export function makeMonochrome({ rgba, log }: Surface, threshold: number): void {
  const convert = (pixel: number): number => (brightness(swapRedAndBlue(pixel)) < threshold ? OPAQUE : -1);
  // Most pixels of such a game are black or white already.
  for (let i = rgba.length - 1; i >= 0; i--) {
    const pixel = rgba[i];
    if (pixel !== -1 && pixel !== OPAQUE) rgba[i] = convert(pixel);
  }
  log?.recolour(convert);
}
