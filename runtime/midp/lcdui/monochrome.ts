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
  for (let i = 0; i < rgba.length; i++) rgba[i] = convert(rgba[i]);
  log?.recolour(convert);
}
