/** com.siemens.mp.color_game.Layer and LayerManager: Siemens' drafts of MIDP's, with a size that can be cut down. */
import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { Phone } from "../../../kernel/phone.ts";
import type { Layer as MidpLayer } from "../../../midp/game/layer.ts";
import { LayerManager as MidpLayerManager } from "../../../midp/game/layer-manager.ts";
import type { Graphics } from "../../../midp/lcdui/graphics.ts";
import type { Image } from "../../../midp/lcdui/image.ts";
import { surfaceOf } from "../../common/pixels.ts";
import type { NativeMem } from "../native-mem.ts";

/** Something with a position and a size that can paint itself. It starts at (0, 0), and visible. */
export abstract class Layer extends JavaObject {
  private $place = { x: 0, y: 0, width: 0, height: 0, fullWidth: 0, fullHeight: 0, visible: true };
  private $image: Image | null = null;

  /** A layer of an image's size. */
  protected constructor(image: Image);
  /** A layer of a size. */
  protected constructor(width: number, height: number);
  protected constructor(source: Image | number, height = 0) {
    super();
    const size = typeof source === "number" ? { width: source, height } : surfaceOf(source);
    checkArgument(size.width >= 0 && size.height >= 0, "The width or the height is negative");
    this._resize(size.width, size.height);
    if (typeof source !== "number") this.$image = source;
  }

  /** Puts the top left corner at (x, y). */
  setPosition(x: number, y: number): void {
    this.$place.x = x | 0;
    this.$place.y = y | 0;
  }

  /** Moves right by dx and down by dy. */
  move(dx: number, dy: number): void {
    this.setPosition(this.$place.x + dx, this.$place.y + dy);
  }

  /** The left edge. */
  getX(): number {
    return this.$place.x;
  }

  /** The top edge. */
  getY(): number {
    return this.$place.y;
  }

  /** The width that is painted. */
  getWidth(): number {
    return this.$place.width;
  }

  /** The height that is painted. */
  getHeight(): number {
    return this.$place.height;
  }

  /** Paints only so much of the layer, up to its whole width. */
  setWidth(width: number): void {
    checkArgument(width >= 0 && width <= this.$place.fullWidth, `The width is 0 to ${this.$place.fullWidth}`);
    this.$place.width = width;
  }

  /** Paints only so much of the layer, up to its whole height. */
  setHeight(height: number): void {
    checkArgument(height >= 0 && height <= this.$place.fullHeight, `The height is 0 to ${this.$place.fullHeight}`);
    this.$place.height = height;
  }

  /** Shows or hides the layer. */
  setVisible(visible: boolean): void {
    this.$place.visible = visible;
  }

  /** Whether the layer is painted. */
  isVisible(): boolean {
    return this.$place.visible;
  }

  /** Paints the layer at its position, if it is visible. */
  abstract paint(g: Graphics): void;

  /** The image that it was last given, or null. */
  protected getLayerImage(): Image | null {
    return this.$image;
  }

  /** Keeps an image for `getLayerImage`. */
  protected setLayerImage(image: Image): void {
    this.$image = notNull(image, "image");
  }

  /** Gives `other` this layer's position, size, visibility and image. */
  protected copyAllLayerVariables(other: Layer): void {
    notNull(other, "layer").$place = { ...this.$place };
    other.$image = this.$image;
  }

  /** @internal Sets the whole size. */
  _resize(width: number, height: number): void {
    Object.assign(this.$place, { width, height, fullWidth: width, fullHeight: height });
  }

  /** @internal Moves the MIDP layer that does this one's work to the same place. */
  _placed<Inner extends MidpLayer>(inner: Inner): Inner {
    inner.setPosition(this.$place.x, this.$place.y);
    return inner;
  }

  /** @internal Paints that layer, within this one's size. */
  _paintWith(inner: MidpLayer, g: Graphics): void {
    const { clip } = notNull(g, "g")._pen;
    const { left, top, right, bottom } = clip;
    const { x, y, width, height, visible } = this.$place;
    g.clipRect(x, y, width, height);
    if (visible) this._placed(inner).paint(g);
    clip.set(left, top, right, bottom);
  }
}

/** Paints layers in order, with index 0 in front, through a view window that is at first the size of the screen. */
export class LayerManager extends JavaObject {
  /** It asks of a layer only `isVisible` and `paint`, so Siemens' will do. */
  private readonly $manager = new MidpLayerManager();

  /** A manager with no layers. */
  constructor() {
    super();
    this.$manager.setViewWindow(0, 0, Phone.current.screen.width, Phone.current.screen.height);
  }

  /** Puts a layer behind all the others. One that is here already is moved. */
  append(layer: Layer): void {
    this.$manager.append(asMidp(layer));
  }

  /** Puts a layer at an index. One that is here already is taken out first. */
  insert(layer: Layer, index: number): void {
    this.$manager.insert(asMidp(layer), index);
  }

  /** Takes a layer out, if it is here. */
  remove(layer: Layer): void {
    this.$manager.remove(asMidp(layer));
  }

  /** The same as `remove`. */
  removeLayer(_table: NativeMem | null, layer: Layer): void {
    this.$manager.remove(asMidp(layer));
  }

  /** The layer at an index. */
  getLayerAt(index: number): Layer {
    return this.$manager.getLayerAt(index) as unknown as Layer;
  }

  /** The number of layers. */
  getSize(): number {
    return this.$manager.getSize();
  }

  /** Chooses the rectangle of the layers' world that `paint` shows. */
  setViewWindow(x: number, y: number, width: number, height: number): void {
    this.$manager.setViewWindow(x, y, width, height);
  }

  /** Paints the view window with its top left corner at (x, y). */
  paint(g: Graphics, x: number, y: number): void {
    this.$manager.paint(g, x, y);
  }
}

function asMidp(layer: Layer): MidpLayer {
  return layer as unknown as MidpLayer;
}
