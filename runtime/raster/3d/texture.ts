/** An image to map onto triangles, with its smaller copies. */

export class Texture {
  readonly width: number;
  readonly height: number;
  /** Row by row, in the order of a `Surface`'s pixels. Call `changed` after writing to them. */
  readonly texels: Int32Array;
  /** A texture without colour leaves a fragment's colour alone, and one without alpha its alpha. */
  hasColour = true;
  hasAlpha = true;
  private $levels: Int32Array[] | null = null;

  constructor(width: number, height: number, texels: Int32Array = new Int32Array(width * height)) {
    this.width = width;
    this.height = height;
    this.texels = texels;
  }

  changed(): void {
    this.$levels = null;
  }

  /** The mipmaps, from the texture itself down to one texel. Its sides must be powers of two. */
  levels(): Int32Array[] {
    if (this.$levels) return this.$levels;
    const levels = [this.texels];
    for (let { width, height } = this; width * height > 1; width = width >> 1 || 1, height = height >> 1 || 1) {
      levels.push(halved(levels[levels.length - 1], width, height));
    }
    this.$levels = levels;
    return levels;
  }
}

/** Each texel of the result is the mean of four. */
function halved(texels: Int32Array, width: number, height: number): Int32Array {
  const columns = width >> 1 || 1;
  const right = width > 1 ? 1 : 0;
  const down = height > 1 ? width : 0;
  return new Int32Array(columns * (height >> 1 || 1)).map((_, i) => {
    const at = 2 * (Math.floor(i / columns) * width + (i % columns));
    let mean = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const upper = ((texels[at] >> shift) & 255) + ((texels[at + right] >> shift) & 255);
      const lower = ((texels[at + down] >> shift) & 255) + ((texels[at + down + right] >> shift) & 255);
      mean |= ((upper + lower + 2) >> 2) << shift;
    }
    return mean;
  });
}
