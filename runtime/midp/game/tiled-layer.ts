/** MIDP's `TiledLayer`: a grid of cells, each empty or showing a tile. */
import { MAX_PIXELS } from "../../formats/image/bitmap.ts";
import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { IndexOutOfBoundsException, OutOfMemoryError } from "../../java/lang/throwable.ts";
import type { Graphics } from "../lcdui/graphics.ts";
import type { Image } from "../lcdui/image.ts";
import { Layer } from "./layer.ts";
import { Sheet } from "./sheet.ts";

/**
 * A large picture made of a few tiles. A cell holds 0 for nothing, a static tile (cut from the image, and numbered
 * row by row from 1), or an animated tile (negative), which stands for whichever static tile it was last given.
 */
export class TiledLayer extends Layer {
  private readonly $columns: number;
  private readonly $rows: number;
  private readonly $cells: Int32Array;
  private $sheet: Sheet;
  /** The static tiles that animated tiles -1, -2 and so on stand for. */
  private $animated: number[] = [];

  /** A grid of empty cells. */
  constructor(columns: number, rows: number, image: Image, tileWidth: number, tileHeight: number) {
    super();
    this.$sheet = new Sheet(image, tileWidth, tileHeight);
    this.$columns = columns | 0;
    this.$rows = rows | 0;
    checkArgument(columns >= 1 && rows >= 1, "the numbers of columns and rows must be positive");
    if (columns * rows > MAX_PIXELS) throw new OutOfMemoryError(`a layer of ${columns}x${rows} cells is too large`);
    this.$cells = new Int32Array(this.$columns * this.$rows);
    this.$resize();
  }

  /** Changes the tiles. If there are fewer than before, every cell is emptied and the animated tiles are deleted. */
  setStaticTileSet(image: Image, tileWidth: number, tileHeight: number): void {
    const sheet = new Sheet(image, tileWidth, tileHeight);
    if (sheet.count < this.$sheet.count) {
      this.$cells.fill(0);
      this.$animated = [];
    }
    this.$sheet = sheet;
    this.$resize();
  }

  /** Makes an animated tile that stands for a static tile or for 0. The first is -1, the next -2, and so on. */
  createAnimatedTile(staticTile: number): number {
    checkIndex(staticTile, this.$sheet.count + 1);
    return -this.$animated.push(staticTile | 0);
  }

  /** Changes what every cell with this animated tile shows. */
  setAnimatedTile(animatedTile: number, staticTile: number): void {
    checkIndex(~animatedTile, this.$animated.length);
    checkIndex(staticTile, this.$sheet.count + 1);
    this.$animated[~animatedTile] = staticTile | 0;
  }

  /** The static tile that an animated tile stands for. */
  getAnimatedTile(animatedTile: number): number {
    checkIndex(~animatedTile, this.$animated.length);
    return this.$animated[~animatedTile];
  }

  /** Puts a tile in a cell. */
  setCell(column: number, row: number, tile: number): void {
    this.$checkTile(tile);
    this.$cells[this.$indexOf(column, row)] = tile;
  }

  /** The tile in a cell. */
  getCell(column: number, row: number): number {
    return this.$cells[this.$indexOf(column, row)];
  }

  /** Puts one tile in a block of cells. */
  fillCells(column: number, row: number, columns: number, rows: number, tile: number): void {
    checkArgument(columns >= 0 && rows >= 0, "the number of columns or rows is negative");
    let start = this.$indexOf(column, row);
    if (column + columns > this.$columns || row + rows > this.$rows) {
      throw new IndexOutOfBoundsException("the block reaches outside the layer");
    }
    this.$checkTile(tile);
    for (let i = rows | 0; i > 0; i--, start += this.$columns) this.$cells.fill(tile, start, start + columns);
  }

  /** The width of a cell in pixels. */
  getCellWidth(): number {
    return this.$sheet.width;
  }

  /** The height of a cell in pixels. */
  getCellHeight(): number {
    return this.$sheet.height;
  }

  /** The number of cells in a row. */
  getColumns(): number {
    return this.$columns;
  }

  /** The number of cells in a column. */
  getRows(): number {
    return this.$rows;
  }

  /** Paints the cells that the clip reaches, if the layer is visible. */
  paint(g: Graphics): void {
    const pen = notNull(g, "g")._pen;
    if (!this.isVisible()) return;
    const sheet = this.$sheet;
    const { width, height } = sheet;
    const x = g._x(this._x);
    const y = g._y(this._y);
    const firstColumn = Math.max(0, Math.floor((pen.clip.left - x) / width));
    const firstRow = Math.max(0, Math.floor((pen.clip.top - y) / height));
    for (let row = firstRow; row < this.$rows && y + row * height < pen.clip.bottom; row++) {
      for (let column = firstColumn; column < this.$columns && x + column * width < pen.clip.right; column++) {
        const tile = this.$shown(column, row);
        if (tile > 0) sheet.draw(pen, tile - 1, 0, (x + column * width) | 0, (y + row * height) | 0);
      }
    }
  }

  /** @internal Whether any cell under a rectangle of the layer's pixels is not empty. */
  _hasTile(left: number, top: number, right: number, bottom: number): boolean {
    const { width, height } = this.$sheet;
    for (let row = Math.floor(top / height); row * height < bottom; row++) {
      for (let column = Math.floor(left / width); column * width < right; column++) {
        if (this.$cells[row * this.$columns + column] !== 0) return true;
      }
    }
    return false;
  }

  /** @internal Whether a pixel of the layer is opaque. */
  _isSolid(x: number, y: number): boolean {
    const { width, height } = this.$sheet;
    const tile = this.$shown(Math.floor(x / width), Math.floor(y / height));
    return tile > 0 && this.$sheet.isSolid(tile - 1, x % width, y % height);
  }

  private $shown(column: number, row: number): number {
    const tile = this.$cells[row * this.$columns + column];
    return tile < 0 ? this.$animated[~tile] : tile;
  }

  private $indexOf(column: number, row: number): number {
    checkIndex(column, this.$columns);
    checkIndex(row, this.$rows);
    return (row | 0) * this.$columns + (column | 0);
  }

  private $checkTile(tile: number): void {
    if (!(tile >= -this.$animated.length && tile <= this.$sheet.count)) {
      throw new IndexOutOfBoundsException(`no tile ${tile}`);
    }
  }

  private $resize(): void {
    this._width = Math.imul(this.$columns, this.$sheet.width);
    this._height = Math.imul(this.$rows, this.$sheet.height);
  }
}
