/** A rectangle of pixels to draw on or from: the screen, or an image. */
import { Clip } from "./clip.ts";
import { copyRows } from "./copy.ts";
import { TextLog } from "./text-log.ts";

export class Surface {
  readonly width: number;
  readonly height: number;
  /** 0xAARRGGBB, row by row, not premultiplied. */
  readonly pixels: Int32Array;
  /** Every pixel is known to be opaque. Drawing never makes an opaque pixel translucent, so this stays true. */
  opaque: boolean;
  /** The strings that were drawn here. Most images never have any. */
  log: TextLog | null = null;
  readonly #rows: Int32Array[] = [];

  /** `content` is a colour for every pixel, or the pixels themselves, which the surface then owns. */
  constructor(width: number, height: number, content: number | Int32Array = -1) {
    this.width = width;
    this.height = height;
    const filled = typeof content === "number";
    this.pixels = filled ? new Int32Array(width * height).fill(content) : content;
    this.opaque = filled ? content >> 24 === -1 : allOpaque(content);
  }

  /** The strings that were drawn here and have not been painted over, in reading order. */
  text(): string[] {
    return this.log?.read() ?? [];
  }

  /** A view of one row, which is made once. */
  row(y: number): Int32Array {
    this.#rows[y] ??= this.pixels.subarray(y * this.width, (y + 1) * this.width);
    return this.#rows[y];
  }

  /** The log, for writing to. */
  openLog(): TextLog {
    this.log ??= new TextLog(this);
    return this.log;
  }

  /** Copies a rectangle of an opaque surface, with its strings, to the same place here. */
  copyFrom(other: Surface, x: number, y: number, width: number, height: number): void {
    area.set(0, 0, Math.min(this.width, other.width), Math.min(this.height, other.height));
    area.intersect(x, y, x + width, y + height);
    if (area.empty) return;
    copyRows(this, area, other, area.left, area.top);
    other.log?.copyTo(this, area, 0, 0);
  }
}

const area = /* @__PURE__ */ new Clip();

function allOpaque(pixels: Int32Array): boolean {
  for (let i = 0; i < pixels.length; i++) if (pixels[i] >> 24 !== -1) return false;
  return true;
}
