/** An image cut into equal frames or tiles, which are numbered row by row from 0. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { drawSurface } from "../../raster/blit.ts";
import type { Pen } from "../../raster/pen.ts";
import type { Surface } from "../../raster/surface.ts";
import type { Image } from "../lcdui/image.ts";

export class Sheet {
  /** The size of one frame. */
  readonly width: number;
  readonly height: number;
  readonly count: number;
  readonly image: Image;
  private readonly $surface: Surface;
  private readonly $columns: number;

  constructor(image: Image, width: number, height: number) {
    const surface = notNull(image, "image")._surface;
    this.width = width | 0;
    this.height = height | 0;
    checkArgument(this.width > 0 && this.height > 0, "a frame's width and height must be positive");
    checkArgument(
      surface.width % this.width === 0 && surface.height % this.height === 0,
      `an image of ${surface.width}x${surface.height} cannot be cut into frames of ${width}x${height}`,
    );
    this.image = image;
    this.$surface = surface;
    this.$columns = (surface.width / this.width) | 0;
    this.count = this.$columns * ((surface.height / this.height) | 0);
  }

  draw(pen: Pen, frame: number, transform: number, x: number, y: number): void {
    drawSurface(pen, this.$surface, this.$left(frame), this.$top(frame), this.width, this.height, transform, x, y);
  }

  /** Whether a pixel of a frame is wholly opaque, which is what collides. */
  isSolid(frame: number, x: number, y: number): boolean {
    const { rgba, width } = this.$surface;
    return rgba[(this.$top(frame) + y) * width + this.$left(frame) + x] >> 24 === -1;
  }

  private $left(frame: number): number {
    return (frame % this.$columns) * this.width;
  }

  private $top(frame: number): number {
    return ((frame / this.$columns) | 0) * this.height;
  }
}
