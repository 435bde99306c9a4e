/** M3G's `VertexBuffer`. */

import { checkArgument, checkIndex } from "../../../java/lang/check.ts";
import { ALPHA, animatedColour, COLOR } from "../animation/property.ts";
import { atLeast, type Floats, TEXTURE_UNITS } from "../checks.ts";
import { Object3D, type References } from "../object-3d.ts";
import type { VertexArray } from "./vertex-array.ts";

/** The roles of a buffer's arrays. Each texture unit has one. */
export const POSITIONS = 0;
export const NORMALS = 1;
export const COLOURS = 2;
export const TEXTURE_COORDINATES = 3;
export const ROLES = 5;

/** The arrays that describe a set of vertices. They must all be of one length. */
export class VertexBuffer extends Object3D {
  /** @internal By role. */
  readonly _arrays: (VertexArray | null)[] = new Array(ROLES).fill(null);
  /** @internal Four numbers for each role. */
  readonly _scaleAndBias = new Float32Array(4 * ROLES);
  /** @internal */
  _colour = -1;

  /** @internal */
  _blank(): Object3D {
    return new VertexBuffer();
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(...this._arrays);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === ALPHA || property === COLOR;
  }

  /** @internal */
  override _animate(property: number, value: Float32Array): void {
    this._colour = animatedColour(this._colour, property, value);
  }

  /** The length of its arrays, or 0 if it has none. */
  getVertexCount(): number {
    return this._arrays.find((array) => array)?._count ?? 0;
  }

  /** Sets the positions, of three components. Each is multiplied by `scale`, and then `bias` is added. */
  setPositions(positions: VertexArray | null, scale: number, bias: Floats | null): void {
    this.$set(POSITIONS, positions, 3, 3, scale, bias);
  }

  /** Sets a unit's texture coordinates, of two or three components, with a scale and a bias as for positions. */
  setTexCoords(unit: number, coordinates: VertexArray | null, scale: number, bias: Floats | null): void {
    checkIndex(unit, TEXTURE_UNITS);
    this.$set(TEXTURE_COORDINATES + unit, coordinates, 2, 3, scale, bias);
  }

  /** Sets the normals, of three components and any length. */
  setNormals(normals: VertexArray | null): void {
    // The least value stands for -1 and the greatest for 1, so zero lies between -1 and 0.
    this.$set(NORMALS, normals, 3, 3, 1, [0.5, 0.5, 0.5]);
  }

  /** Sets the colours, as three or four unsigned bytes. */
  setColors(colours: VertexArray | null): void {
    checkArgument(colours?._componentSize !== 2, "colours must be bytes");
    this.$set(COLOURS, colours, 3, 4, 1, null);
  }

  /** The positions. Their scale and then their bias are put in the array, unless that is null. */
  getPositions(scaleAndBias: Floats | null): VertexArray | null {
    return this.$get(POSITIONS, 3, scaleAndBias);
  }

  /** A unit's texture coordinates. Their scale and then their bias are put in the array, unless that is null. */
  getTexCoords(unit: number, scaleAndBias: Floats | null): VertexArray | null {
    checkIndex(unit, TEXTURE_UNITS);
    const role = TEXTURE_COORDINATES + unit;
    return this._arrays[role] && this.$get(role, this._arrays[role]._components, scaleAndBias);
  }

  /** The normals. */
  getNormals(): VertexArray | null {
    return this._arrays[NORMALS];
  }

  /** The colours. */
  getColors(): VertexArray | null {
    return this._arrays[COLOURS];
  }

  /** Sets the colour of every vertex when there is no array of them, as 0xAARRGGBB. */
  setDefaultColor(argb: number): void {
    this._colour = argb | 0;
  }

  /** The colour of every vertex when there is no array of them. */
  getDefaultColor(): number {
    return this._colour;
  }

  private $set(
    role: number,
    array: VertexArray | null,
    fewest: number,
    most: number,
    scale: number,
    bias: Floats | null,
  ): void {
    if (array) {
      const { _components: components, _count: count } = array;
      checkArgument(components >= fewest && components <= most, "the array has the wrong number of components");
      const agrees = this._arrays.every((other, i) => !other || i === role || other._count === count);
      checkArgument(agrees, "the array's length differs from the others'");
      if (bias) atLeast(bias, components);
      this._scaleAndBias[4 * role] = scale;
      for (let i = 0; i < 3; i++) this._scaleAndBias[4 * role + 1 + i] = bias && i < components ? bias[i] : 0;
    }
    this._arrays[role] = array ?? null;
  }

  private $get(role: number, components: number, out: Floats | null): VertexArray | null {
    if (out) {
      atLeast(out, components + 1);
      for (let i = 0; i <= components; i++) out[i] = this._scaleAndBias[4 * role + i];
    }
    return this._arrays[role];
  }
}
