/** Source-over blending of colours that are not premultiplied. */

export const OPAQUE = 0xff << 24;
const RED_AND_BLUE = 0xff00ff;

/** The colour of `source` laid over `under`, each channel rounded to the nearest level. */
export function blend(source: number, under: number): number {
  if (under >> 24 !== -1) return blendTranslucent(source, under);
  // Each channel is under * 255 + (source - under) * alpha. Red and blue share one multiplication, and
  // (n + (n >> 8)) >> 8 divides by 255.
  const alpha = source >>> 24;
  const underPair = under & RED_AND_BLUE;
  const underGreen = (under >> 8) & 255;
  const pair = (Math.imul((source & RED_AND_BLUE) - underPair, alpha) + (underPair << 8) - underPair + 0x800080) | 0;
  const green = (Math.imul(((source >> 8) & 255) - underGreen, alpha) + (underGreen << 8) - underGreen + 0x80) | 0;
  return OPAQUE | (((pair + ((pair >> 8) & RED_AND_BLUE)) >> 8) & RED_AND_BLUE) | ((green + (green >> 8)) & 0xff00);
}

function blendTranslucent(source: number, under: number): number {
  const above = (source >>> 24) * 255;
  if (above === 0) return under;
  const below = (under >>> 24) * (255 - (source >>> 24));
  let result = Math.round((above + below) / 255) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const sum = ((source >> shift) & 255) * above + ((under >> shift) & 255) * below;
    result |= Math.round(sum / (above + below)) << shift;
  }
  return result;
}
