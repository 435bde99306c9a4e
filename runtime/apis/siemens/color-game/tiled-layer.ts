/** com.siemens.mp.color_game.TiledLayer. */
import { TiledLayer as MidpTiledLayer } from "../../../midp/game/tiled-layer.ts";
import type { Graphics } from "../../../midp/lcdui/graphics.ts";
import type { Image } from "../../../midp/lcdui/image.ts";
import { Layer } from "./layer.ts";

/** Siemens' draft of MIDP's TiledLayer, which works in the same way. */
export class TiledLayer extends Layer {
  private readonly $grid: MidpTiledLayer;

  /** A grid of empty cells. */
  constructor(columns: number, rows: number, image: Image, tileWidth: number, tileHeight: number) {
    super(image);
    this.$grid = new MidpTiledLayer(columns, rows, image, tileWidth, tileHeight);
    this._resize(this.$grid.getWidth(), this.$grid.getHeight());
  }

  /** Changes the tiles. If there are fewer than before, every cell is emptied and the animated tiles are deleted. */
  setStaticTileSet(image: Image, tileWidth: number, tileHeight: number): void {
    this.$grid.setStaticTileSet(image, tileWidth, tileHeight);
    this.setLayerImage(image);
    this._resize(this.$grid.getWidth(), this.$grid.getHeight());
  }

  /** Makes an animated tile that stands for a static one. The first is -1, the next -2, and so on. */
  createAnimatedTile(staticTile: number): number {
    return this.$grid.createAnimatedTile(staticTile);
  }

  /** Changes what every cell with this animated tile shows. */
  setAnimatedTile(animatedTile: number, staticTile: number): void {
    this.$grid.setAnimatedTile(animatedTile, staticTile);
  }

  /** The static tile that an animated tile stands for. */
  getAnimatedTile(animatedTile: number): number {
    return this.$grid.getAnimatedTile(animatedTile);
  }

  /** Puts a tile in a cell. */
  setCell(column: number, row: number, tile: number): void {
    this.$grid.setCell(column, row, tile);
  }

  /** The tile in a cell. */
  getCell(column: number, row: number): number {
    return this.$grid.getCell(column, row);
  }

  /** Puts one tile in a block of cells. */
  fillCells(column: number, row: number, columns: number, rows: number, tile: number): void {
    this.$grid.fillCells(column, row, columns, rows, tile);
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
  getColumns(): number {
    return this.$grid.getColumns();
  }

  /** The number of cells in a column. */
  getRows(): number {
    return this.$grid.getRows();
  }

  /** Paints the cells, if the layer is visible. */
  paint(g: Graphics): void {
    this._paintWith(this.$grid, g);
  }
}
