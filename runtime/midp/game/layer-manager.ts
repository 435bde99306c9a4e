/** MIDP's `LayerManager`: a stack of layers, seen through a window. */
import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Graphics } from "../lcdui/graphics.ts";
import type { Layer } from "./layer.ts";

const MAX_INT = 0x7fffffff;

/** Paints layers in order, with index 0 in front. Moving its view window scrolls them. */
export class LayerManager extends JavaObject {
  private readonly $layers: Layer[] = [];
  private $viewX = 0;
  private $viewY = 0;
  private $viewWidth = MAX_INT;
  private $viewHeight = MAX_INT;

  /** Puts a layer behind all the others. One that is here already is moved. */
  append(layer: Layer): void {
    this.$drop(layer);
    this.$layers.push(layer);
  }

  /** Puts a layer at an index. One that is here already is taken out first. */
  insert(layer: Layer, index: number): void {
    const present = this.$layers.includes(notNull(layer, "layer"));
    checkIndex(index, this.$layers.length + (present ? 0 : 1));
    this.$drop(layer);
    this.$layers.splice(index, 0, layer);
  }

  /** Takes a layer out, if it is here. */
  remove(layer: Layer): void {
    this.$drop(layer);
  }

  /** The layer at an index. */
  getLayerAt(index: number): Layer {
    checkIndex(index, this.$layers.length);
    return this.$layers[index | 0];
  }

  /** The number of layers. */
  getSize(): number {
    return this.$layers.length;
  }

  /** Chooses the rectangle of the layers' world that `paint` shows. At first it starts at (0, 0) and has no end. */
  setViewWindow(x: number, y: number, width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, "the width or the height is negative");
    this.$viewX = x | 0;
    this.$viewY = y | 0;
    this.$viewWidth = width | 0;
    this.$viewHeight = height | 0;
  }

  /** Paints the view window with its top left corner at (x, y). The clip and the origin of `g` are as before afterwards. */
  paint(g: Graphics, x: number, y: number): void {
    const { clip } = notNull(g, "g")._pen;
    const { left, top, right, bottom } = clip;
    const dx = ((x | 0) - this.$viewX) | 0;
    const dy = ((y | 0) - this.$viewY) | 0;
    g.clipRect(x, y, this.$viewWidth, this.$viewHeight);
    g.translate(dx, dy);
    for (let i = this.$layers.length - 1; i >= 0; i--) if (this.$layers[i].isVisible()) this.$layers[i].paint(g);
    g.translate(-dx, -dy);
    clip.set(left, top, right, bottom);
  }

  private $drop(layer: Layer): void {
    const index = this.$layers.indexOf(notNull(layer, "layer"));
    if (index >= 0) this.$layers.splice(index, 1);
  }
}
