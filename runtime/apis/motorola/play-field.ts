/** com.motorola.game.PlayField. */
import { checkArgument, checkIndex, checkRange, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IndexOutOfBoundsException, RuntimeException } from "../../java/lang/throwable.ts";
import { TiledLayer } from "../../midp/game/tiled-layer.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";
import { Image } from "../../midp/lcdui/image.ts";
import { Clip } from "../../raster/clip.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { imageFrom, putPixels, surfaceOf, TRANSPARENT } from "../common/pixels.ts";
import type { Sprite } from "./sprite.ts";

/** A grid of tiles, numbered as in MIDP's TiledLayer, with sprites in front of it and behind it. */
export class PlayField extends JavaObject {
  private readonly $grid: TiledLayer;
  private readonly $sprites = new Set<Sprite>();
  /** Null until there is a tile set. The grid meanwhile has one blank tile, which no cell may name. */
  private $tiles: Image | null = null;
  /** Null for the whole grid. */
  private $view: [x: number, y: number, width: number, height: number] | null = null;

  /** Empty cells, with tiles that are cut from a copy of an image. */
  constructor(columns: number, rows: number, image: Image, tileWidth: number, tileHeight: number);
  /** Empty cells, and no tiles. */
  constructor(columns: number, rows: number, cellWidth: number, cellHeight: number);
  constructor(columns: number, rows: number, source: Image | number, first: number, second = 0) {
    super();
    if (typeof source === "number") {
      const blank = imageFrom(source, first, () => TRANSPARENT);
      this.$grid = new TiledLayer(columns, rows, blank, source, first);
    } else {
      this.$tiles = Image.createImage(source);
      this.$grid = new TiledLayer(columns, rows, this.$tiles, first, second);
    }
  }

  /** Changes the tiles. With fewer than before the cells are emptied, and with another size the view is reset. */
  setStaticTileSet(image: Image, tileWidth: number, tileHeight: number): void {
    const sameSize = tileWidth === this.$grid.getCellWidth() && tileHeight === this.$grid.getCellHeight();
    const tiles = Image.createImage(image);
    this.$grid.setStaticTileSet(tiles, tileWidth, tileHeight);
    this.$tiles = tiles;
    if (!sameSize) this.$view = null;
  }

  /** Replaces one tile with the pixels of an image from (left, top). */
  setStaticTileImage(tile: number, image: Image, left: number, top: number): void {
    const from = surfaceOf(image);
    const [width, height] = [this.$grid.getCellWidth(), this.$grid.getCellHeight()];
    const across = (this.$tiles?.getWidth() ?? 0) / width;
    checkIndex(tile - 1, (across * (this.$tiles?.getHeight() ?? 0)) / height);
    checkIndex(left, from.width - width + 1);
    checkIndex(top, from.height - height + 1);
    const { _surface: old } = this.$tiles as Image;
    const tiles = new Image(old, false);
    const [column, row] = [(tile - 1) % across, Math.floor((tile - 1) / across)];
    putPixels(tiles, column * width, row * height, width, height, (x, y) => from.pixel(left + x, top + y));
    this.$tiles = tiles;
    this.$grid.setStaticTileSet(tiles, width, height);
  }

  /** Makes an animated tile that stands for a static one. The first is -1, the next -2, and so on. */
  createAnimatedTile(staticTile: number): number {
    return this.$grid.createAnimatedTile(this.$checked(staticTile));
  }

  /** Changes what every cell with this animated tile shows. */
  setAnimatedTileImage(animatedTile: number, staticTile: number): void {
    this.$grid.setAnimatedTile(animatedTile, this.$checked(staticTile));
  }

  /** The static tile that an animated tile stands for. */
  getAnimatedTileImage(animatedTile: number): number {
    return this.$grid.getAnimatedTile(animatedTile);
  }

  /** Puts a tile in a cell. */
  setCell(column: number, row: number, tile: number): void {
    this.$checkBlock(column, row, 1, 1);
    this.$grid.setCell(column, row, this.$checked(tile));
  }

  /** The tile in a cell. */
  getCell(column: number, row: number): number {
    this.$checkBlock(column, row, 1, 1);
    return this.$grid.getCell(column, row);
  }

  /** Puts one tile in a block of cells. */
  fillCells(column: number, row: number, columns: number, rows: number, tile: number): void {
    this.$checkBlock(column, row, columns, rows);
    if (columns && rows) this.$grid.fillCells(column, row, columns, rows, this.$checked(tile));
  }

  /** Moves a block of tiles, and leaves empty cells where it was. The two places may overlap. */
  moveTiles(toColumn: number, toRow: number, column: number, row: number, columns: number, rows: number): void {
    const grid = this.$grid;
    this.$checkBlock(column, row, columns, rows);
    this.$checkBlock(toColumn, toRow, columns, rows);
    const block = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => grid.getCell(column + x, row + y)),
    );
    if (columns && rows) grid.fillCells(column, row, columns, rows, 0);
    for (const [y, line] of block.entries())
      for (const [x, tile] of line.entries()) grid.setCell(toColumn + x, toRow + y, tile);
    work.done += columns * rows * SLOW_STEP;
  }

  /** The width of a cell in pixels. */
  getCellWidth(): number {
    return this.$grid.getCellWidth();
  }

  /** The height of a cell in pixels. */
  getCellHeight(): number {
    return this.$grid.getCellHeight();
  }

  /** The number of cells in a row. */
  getGridWidth(): number {
    return this.$grid.getColumns();
  }

  /** The number of cells in a column. */
  getGridHeight(): number {
    return this.$grid.getRows();
  }

  /** Adds a sprite, unless it is here already. Its position counts from the grid's corner. */
  addSprite(sprite: Sprite): void {
    this.$sprites.add(notNull(sprite, "sprite"));
  }

  /** Removes a sprite. One that is not here throws RuntimeException. */
  removeSprite(sprite: Sprite): void {
    if (!this.$sprites.delete(notNull(sprite, "sprite"))) throw new RuntimeException("The sprite is not on this field");
  }

  /** Removes every sprite. */
  removeAllSprites(): void {
    this.$sprites.clear();
  }

  /** Whether the frame of any sprite here overlaps another, or a cell that is not empty. */
  anyCollisions(): boolean {
    return [...this.$sprites].some((sprite) => this.collidesWithAnyTile(sprite) || this.collidesWithSprites(sprite));
  }

  /** Whether a sprite's frame overlaps that of any other here. */
  collidesWithSprites(sprite: Sprite): boolean {
    notNull(sprite, "sprite");
    return [...this.$sprites].some((other) => other !== sprite && sprite.collidesWith(other, false));
  }

  /** Whether a sprite's frame overlaps a cell that is not empty. */
  collidesWithAnyTile(sprite: Sprite): boolean {
    return notNull(sprite, "sprite")._sprite.collidesWith(this.$grid, false);
  }

  /** The same within a block of cells, and with `pixelLevel` only where both are opaque. */
  collidesWithTiles(
    column: number,
    row: number,
    columns: number,
    rows: number,
    sprite: Sprite,
    pixelLevel: boolean,
  ): boolean {
    const inner = notNull(sprite, "sprite")._sprite;
    this.$checkBlock(column, row, columns, rows);
    const [width, height] = [this.$grid.getCellWidth(), this.$grid.getCellHeight()];
    const [x, y] = [inner.getX(), inner.getY()];
    const block = new Clip().set(column * width, row * height, (column + columns) * width, (row + rows) * height);
    const { left, top, right, bottom, empty } = block.intersect(x, y, x + inner.getWidth(), y + inner.getHeight());
    if (empty) return false;
    inner.defineCollisionRectangle(left - x, top - y, right - left, bottom - top);
    const collides = inner.collidesWith(this.$grid, pixelLevel);
    inner.defineCollisionRectangle(0, 0, inner.getWidth(), inner.getHeight());
    return collides;
  }

  /** Chooses the rectangle that `draw` shows, which may reach outside the grid. At first it is the whole grid. */
  setViewWindow(x: number, y: number, width: number, height: number): void {
    this.$view = [x, y, width, height];
  }

  /** Draws the view window with its top left corner at (x, y): sprites in order of depth, and the tiles just below 0. */
  draw(g: Graphics, x: number, y: number): void {
    const { clip } = notNull(g, "g")._pen;
    const before = new Clip().copy(clip);
    const [left, top, width, height] = this.$view ?? [0, 0, this.$grid.getWidth(), this.$grid.getHeight()];
    const sprites = [...this.$sprites].sort((a, b) => a.getDepth() - b.getDepth());
    g.clipRect(x, y, width, height);
    g.translate(x - left, y - top);
    for (const sprite of sprites) if (sprite.getDepth() < 0) sprite.draw(g);
    this.$grid.paint(g);
    for (const sprite of sprites) if (sprite.getDepth() >= 0) sprite.draw(g);
    g.translate(left - x, top - y);
    clip.copy(before);
  }

  private $checked(tile: number): number {
    if (tile > 0 && !this.$tiles) throw new IndexOutOfBoundsException(`no tile ${tile}`);
    return tile;
  }

  private $checkBlock(column: number, row: number, columns: number, rows: number): void {
    checkArgument(columns >= 0 && rows >= 0, "The number of columns or rows is negative");
    checkRange({ length: this.$grid.getColumns() }, column, columns);
    checkRange({ length: this.$grid.getRows() }, row, rows);
  }
}
