/** com.siemens.mp.game.TiledBackground. */
import { checkArgument } from "../../../java/lang/check.ts";
import { Sheet } from "../../../midp/game/sheet.ts";
import type { Pen } from "../../../raster/pen.ts";
import { copyRange } from "../../common/data.ts";
import { BLACK, WHITE } from "../../common/pixels.ts";
import { fromBits, masked, type Picture } from "./artwork.ts";
import { GraphicObject } from "./graphic-object.ts";

const SIDE = 8;
const WHITE_TILE = 1;
const FIRST_OWN_TILE = 3;

/** A map of 8x8 tiles that repeats in both directions. Tile 0 is transparent, 1 is white, and 2 is black. */
export class TiledBackground extends GraphicObject {
  private readonly $sheet: Sheet;
  private readonly $map: Uint8Array;
  private readonly $columns: number;
  private $x = 0;
  private $y = 0;

  /** The game's own tiles lie one below another, and are numbered from 3. In an array they have one bit a pixel. */
  constructor(
    tiles: Picture | Int8Array,
    mask: Picture | Int8Array | null,
    map: Int8Array,
    columns: number,
    rows: number,
  ) {
    super();
    const picture = (source: Picture | Int8Array): Picture =>
      source instanceof Int8Array ? fromBits(source, SIDE, source.length) : source;
    const image = masked(picture(tiles), mask && picture(mask));
    checkArgument(image.getWidth() === SIDE, "The tiles must be in one column");
    checkArgument(columns > 0 && rows > 0, "The numbers of columns and rows must be positive");
    this.$sheet = new Sheet(image, SIDE, SIDE);
    this.$map = copyRange(map, 0, columns * rows);
    this.$columns = columns;
    checkArgument(
      this.$map.every((tile) => tile < FIRST_OWN_TILE + this.$sheet.count),
      "The map names a tile that does not exist",
    );
  }

  /** Chooses the pixel of the map that is painted at the manager's origin. */
  setPositionInMap(x: number, y: number): void {
    this.$x = x | 0;
    this.$y = y | 0;
  }

  /** @internal */
  override _draw(pen: Pen, x: number, y: number): void {
    const { left, top, right, bottom } = pen.clip;
    const [originX, originY] = [x - this.$x, y - this.$y];
    for (let tileY = top - modulo(top - originY, SIDE); tileY < bottom; tileY += SIDE) {
      const row = modulo((tileY - originY) / SIDE, this.$map.length / this.$columns);
      for (let tileX = left - modulo(left - originX, SIDE); tileX < right; tileX += SIDE) {
        const tile = this.$map[row * this.$columns + modulo((tileX - originX) / SIDE, this.$columns)];
        if (tile >= FIRST_OWN_TILE) this.$sheet.draw(pen, tile - FIRST_OWN_TILE, 0, tileX, tileY);
        else if (tile) {
          pen.argb = tile === WHITE_TILE ? WHITE : BLACK;
          pen.fill(tileX, tileY, SIDE, SIDE);
        }
      }
    }
  }
}

function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}
