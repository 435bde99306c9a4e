/** com.siemens.mp.game.GraphicObject and its manager. */
import { checkArgument, checkIndex, checkRange, notNull } from "../../../java/lang/check.ts";
import { Pen } from "../../../raster/pen.ts";
import { surfaceToChange } from "../../common/pixels.ts";
import { pack } from "../bitmaps.ts";
import { NativeMem } from "../native-mem.ts";
import { imageOf, opaqueSurface, type Picture } from "./artwork.ts";

/** Something that a GraphicObjectManager paints. It starts visible. */
export class GraphicObject extends NativeMem {
  private $visible = true;

  /** Whether it is painted. */
  getVisible(): boolean {
    return this.$visible;
  }

  /** Shows or hides it. */
  setVisible(visible: boolean): void {
    this.$visible = visible;
  }

  /** @internal Draws it with the manager's origin at (x, y). A game's own subclass has nothing to draw. */
  _draw(_pen: Pen, _x: number, _y: number): void {}
}

/** A list of sprites and backgrounds, which are painted from the first to the last. */
export class GraphicObjectManager extends NativeMem {
  private readonly $objects: GraphicObject[] = [];

  /** Packs a byte for each pixel into a bit for each, which is set unless the byte is 0. */
  static createTextureBits(width: number, height: number, texture: Int8Array): Int8Array {
    checkArgument(width >= 0 && height >= 0, "The width or the height is negative");
    checkRange(texture, 0, width * height);
    const bits = new Int8Array(Math.ceil(width / 8) * height);
    pack(bits, width, height, 1, (x, y) => Number(texture[y * width + x] !== 0));
    return bits;
  }

  /** Adds an object in front of the others. */
  addObject(object: GraphicObject): void {
    this.$objects.push(notNull(object, "object"));
  }

  /** Adds an object at an index. */
  insertObject(object: GraphicObject, index: number): void {
    checkIndex(index, this.$objects.length + 1);
    this.$objects.splice(index, 0, notNull(object, "object"));
  }

  /** Removes an object if it is here, or the one at an index. */
  deleteObject(which: GraphicObject | number): void {
    if (typeof which === "number") checkIndex(which, this.$objects.length);
    const index = typeof which === "number" ? which : this.$objects.indexOf(which);
    if (index >= 0) this.$objects.splice(index, 1);
  }

  /** The object at an index. */
  getObjectAt(index: number): GraphicObject {
    checkIndex(index, this.$objects.length);
    return this.$objects[index];
  }

  /** The index of an object, or -1. */
  getObjectPosition(object: GraphicObject): number {
    return this.$objects.indexOf(object);
  }

  /** Paints the visible objects on an opaque image, from (x, y) to its right and bottom edges. */
  paint(target: Picture, x: number, y: number): void {
    const { width, height } = opaqueSurface(target);
    const pen = new Pen(surfaceToChange(imageOf(target)));
    pen.clip.intersect(x, y, width, height);
    for (const object of this.$objects) if (object.getVisible()) object._draw(pen, x, y);
  }
}
