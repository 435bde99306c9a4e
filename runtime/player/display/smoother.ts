/** The pixel-art smoother, which loads only for a player who chooses it. */
import { type Enlarge, sized } from "./magnifier.ts";
import { type Pixels, scale2x } from "./scale2x.ts";

/** From this factor on, the steps that one pass leaves can be seen. */
const SECOND_PASS_FROM = 2.5;

/** The memory of each pass, kept from frame to frame. */
const spares: Int32Array[] = [];

export const smoothPixels: Enlarge = (_, { width, height, data }, factor, to) => {
  let picture: Pixels = { width, height, pixels: new Int32Array(data.buffer, data.byteOffset, width * height) };
  for (let pass = 0; pass < (factor < SECOND_PASS_FROM ? 1 : 2); pass++) {
    picture = scale2x(picture, spares[pass]);
    spares[pass] = picture.pixels;
  }
  const bytes = new Uint8ClampedArray(picture.pixels.buffer as ArrayBuffer);
  sized(to, picture.width, picture.height).putImageData(new ImageData(bytes, picture.width), 0, 0);
};
