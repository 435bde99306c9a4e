/** TiledLayer and LayerManager. */
import { expect, test } from "vitest";
import {
  IllegalArgumentException,
  IndexOutOfBoundsException,
  NullPointerException,
  OutOfMemoryError,
} from "../../../runtime/java/lang/throwable.ts";
import { LayerManager, Sprite, TiledLayer } from "../../../runtime/parts/game.ts";
import { imageOf, sketch } from "../../support/sketch.ts";

/** Three columns and two rows of 2x1 cells. Tiles 1, 2 and 3 are "12", "34" and "56". */
const grid = () => new TiledLayer(3, 2, imageOf("1234", "5678"), 2, 1);
const painted = (layer) => sketch(6, 2, (g) => layer.paint(g));

test("tiles are numbered from 1, and 0 is empty", () => {
  const layer = grid();
  layer.setCell(0, 0, 3);
  layer.fillCells(1, 1, 2, 1, 2);
  expect(painted(layer)).toEqual(["56....", "..3434"]);
  expect([layer.getCell(0, 0), layer.getCell(1, 0)]).toEqual([3, 0]);
  expect([layer.getColumns(), layer.getRows(), layer.getCellWidth(), layer.getCellHeight()]).toEqual([3, 2, 2, 1]);
  expect([layer.getWidth(), layer.getHeight()]).toEqual([6, 2]);
});

test("a layer paints at its position, through the origin and the clip", () => {
  const layer = grid();
  layer.fillCells(0, 0, 3, 2, 1);
  layer.setPosition(-2, 0);
  const rows = sketch(6, 2, (g) => {
    g.setClip(0, 0, 4, 2);
    g.translate(1, 1);
    layer.paint(g);
  });
  expect(rows).toEqual(["......", "2121.."]);
});

test("animated tiles count down from -1, and change every cell that holds them", () => {
  const layer = grid();
  expect([layer.createAnimatedTile(1), layer.createAnimatedTile(0)]).toEqual([-1, -2]);
  layer.fillCells(0, 0, 2, 1, -1);
  layer.setCell(0, 1, -2);
  layer.setAnimatedTile(-1, 4);
  expect([layer.getAnimatedTile(-1), layer.getCell(0, 0), painted(layer)]).toEqual([4, -1, ["7878..", "......"]]);
});

test("a new tile set keeps the cells unless it has fewer tiles", () => {
  const layer = grid();
  layer.setCell(1, 0, layer.createAnimatedTile(2));
  layer.setStaticTileSet(imageOf("9876"), 1, 1);
  expect([layer.getWidth(), painted(layer)]).toEqual([3, [".8....", "......"]]);
  layer.setStaticTileSet(imageOf("98"), 1, 1);
  expect([layer.getCell(1, 0), layer.createAnimatedTile(1)]).toEqual([0, -1]);
});

function stack(...pictures) {
  const manager = new LayerManager();
  const layers = pictures.map((picture) => new Sprite(imageOf(picture)));
  for (const layer of layers) manager.append(layer);
  return { manager, layers };
}

test("index 0 is in front, and a hidden layer is left out", () => {
  const { manager, layers } = stack("1", "22", "333");
  layers[1].setVisible(false);
  expect(sketch(4, 1, (g) => manager.paint(g, 0, 0))).toEqual(["133."]);
});

test("a layer that is added again moves", () => {
  const { manager, layers } = stack("1", "2", "3");
  const order = () => Array.from({ length: manager.getSize() }, (_, i) => layers.indexOf(manager.getLayerAt(i)));
  manager.append(layers[0]);
  expect(order()).toEqual([1, 2, 0]);
  manager.insert(layers[1], 1);
  expect(order()).toEqual([2, 1, 0]);
  manager.remove(layers[2]);
  manager.remove(layers[2]);
  expect(order()).toEqual([1, 0]);
});

test("the view window is painted at the given point, and the Graphics is left as it was", () => {
  const { manager } = stack("12345");
  manager.setViewWindow(2, 0, 2, 1);
  const rows = sketch(6, 1, (g) => {
    g.translate(1, 0);
    manager.paint(g, 1, 0);
    g.fillRect(4, 0, 1, 1);
  });
  expect(rows).toEqual(["..34.#"]);
});

test.each([
  ["no columns", IllegalArgumentException, () => new TiledLayer(0, 1, imageOf("1"), 1, 1)],
  ["a vast grid", OutOfMemoryError, () => new TiledLayer(99_999, 99_999, imageOf("1"), 1, 1)],
  ["a cell outside", IndexOutOfBoundsException, () => grid().getCell(3, 0)],
  ["an unknown tile", IndexOutOfBoundsException, () => grid().setCell(0, 0, 5)],
  ["an unknown animated tile in a cell", IndexOutOfBoundsException, () => grid().setCell(0, 0, -1)],
  ["an unknown animated tile", IndexOutOfBoundsException, () => grid().getAnimatedTile(0)],
  ["an animation of an animated tile", IndexOutOfBoundsException, () => grid().createAnimatedTile(-1)],
  ["a block that reaches outside", IndexOutOfBoundsException, () => grid().fillCells(2, 0, 2, 1, 1)],
  ["a negative block", IllegalArgumentException, () => grid().fillCells(0, 0, -1, 1, 1)],
  ["a null layer", NullPointerException, () => new LayerManager().append(null)],
  ["an index past the end", IndexOutOfBoundsException, () => new LayerManager().insert(grid(), 1)],
  ["a negative window", IllegalArgumentException, () => new LayerManager().setViewWindow(0, 0, 1, -1)],
])("%s is refused", (_, exception, call) => {
  expect(call).toThrow(exception);
});
