/** A rectangle of pixels to draw on or from: the screen, or an image. */
export class Surface {
  readonly width: number;
  readonly height: number;
  /** 0xAARRGGBB, row by row, not premultiplied. */
  readonly pixels: Int32Array;

  constructor(width: number, height: number, argb = -1) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height).fill(argb);
  }

  /** The strings that were drawn here and have not been painted over. */
  text(): string[] {
    return [];
  }
}
