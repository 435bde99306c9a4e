/** Paints a queue from back to front. Mascot Capsule sorts whole polygons, and has no depth buffer. */

import { begin, place, reserve, triangle } from "../../../raster/3d/renderer.ts";
import { Blend, Combine, Style, type TextureUnit } from "../../../raster/3d/style.ts";
import { Target } from "../../../raster/3d/target.ts";
import { Texture as Picture } from "../../../raster/3d/texture.ts";
import * as vertex from "../../../raster/3d/vertex.ts";
import type { Surface } from "../../../raster/surface.ts";
import type { Texture } from "../texture.ts";
import { Material } from "./codes.ts";
import { CORNER, LEVEL, MOST_CORNERS, SPHERE_X, SPHERE_Y, TEXEL_X, TEXEL_Y, X, Y, Z } from "./corner.ts";
import { Entry, MOST_NUMBERS, type Queue } from "./queue.ts";

/** By the two bits of a material that choose it. */
const BLENDS = [Blend.REPLACE, Blend.HALF, Blend.ADD, Blend.SUBTRACT];
/** Depths are told apart to a sixteenth of a unit, up to this far either way. */
const DEEPEST = 1 << 24;

const target = new Target();
const style = new Style();
const pictures = new WeakMap<Int32Array, Picture>();
/** For each polygon, its rank from the back and then its place in the queue, in one number that a plain sort orders. */
let keys = new Float64Array(256);

export function paint(queue: Queue, surface: Surface): void {
  const { numbers, textures } = queue;
  target.pixels = surface.rgba;
  target.width = surface.width;
  target.opaque = surface.opaque;
  const order = sorted(queue);
  let last = -1;
  let canDraw = false;
  for (let i = 0; i < order.length; i++) {
    const at = (order[i] % MOST_NUMBERS) | 0;
    if (last < 0 || !looksAlike(numbers, at, last)) canDraw = setStyle(numbers, at, textures);
    last = at;
    if (!canDraw) continue;
    const edges = at + Entry.CLIP;
    target.clip.set(0, 0, surface.width, surface.height);
    target.clip.intersect(numbers[edges], numbers[edges + 1], numbers[edges + 2], numbers[edges + 3]);
    fill(numbers, at);
  }
  queue.clear();
}

function sorted({ numbers, size }: Queue): Float64Array {
  const most = Math.ceil(size / (Entry.CORNERS + 3 * CORNER));
  if (keys.length < most) keys = new Float64Array(most * 2);
  let count = 0;
  for (let at = 0; at < size; at += Entry.CORNERS + numbers[at + Entry.SIDES] * CORNER) {
    const depth = Math.max(-DEEPEST, Math.min(DEEPEST, numbers[at + Entry.DEPTH] || 0));
    keys[count++] = Math.round((DEEPEST - depth) * 16) * MOST_NUMBERS + at;
  }
  return keys.subarray(0, count).sort();
}

function looksAlike(numbers: Float64Array, a: number, b: number): boolean {
  return (
    numbers[a + Entry.MATERIAL] === numbers[b + Entry.MATERIAL] &&
    numbers[a + Entry.TEXTURE] === numbers[b + Entry.TEXTURE] &&
    numbers[a + Entry.SPHERE] === numbers[b + Entry.SPHERE]
  );
}

/** Gives false if the polygon's texture has been disposed of. */
function setStyle(numbers: Float64Array, at: number, textures: readonly Texture[]): boolean {
  const material = numbers[at + Entry.MATERIAL];
  const textureIndex = numbers[at + Entry.TEXTURE];
  const sphereIndex = numbers[at + Entry.SPHERE];
  const [skin, shine] = style.units;
  const isKeyed = (material & Material.KEYED) !== 0;
  style.smooth = (material & Material.LIT) !== 0;
  style.alphaThreshold = isKeyed ? 1 : 0;
  style.blend = BLENDS[(material & Material.SUBTRACT) >> 5];
  style.alphaWrite = style.blend === Blend.REPLACE;
  load(shine, sphereIndex < 0 ? null : textures[sphereIndex], Combine.ADD, false);
  load(
    skin,
    textureIndex < 0 ? null : textures[textureIndex],
    style.smooth ? Combine.MODULATE : Combine.REPLACE,
    isKeyed,
  );
  begin(target, style);
  return textureIndex < 0 || skin.texture !== null;
}

function load(unit: TextureUnit, texture: Texture | null, combine: number, isKeyed: boolean): void {
  unit.texture = null;
  if (!texture?._texels) return;
  const { _width: width, _height: height, _texels: texels, _forModel: forModel } = texture;
  let picture = pictures.get(texels);
  if (!picture) {
    picture = new Picture(width, height, texels);
    pictures.set(texels, picture);
  }
  picture.hasAlpha = isKeyed;
  unit.texture = picture;
  unit.combine = combine;
  // A model's texture repeats along a side that is a power of two.
  unit.clampS = !forModel || (width & (width - 1)) !== 0;
  unit.clampT = !forModel || (height & (height - 1)) !== 0;
}

function fill(numbers: Float64Array, entry: number): void {
  const sides = numbers[entry + Entry.SIDES] | 0;
  const picture = style.units[0].texture;
  const colour = picture ? 0xffffff : numbers[entry + Entry.COLOUR];
  const p = reserve(MOST_CORNERS);
  for (let i = 0, at = entry + Entry.CORNERS; i < sides; i++, at += CORNER) {
    const to = i * vertex.STRIDE;
    const light = style.smooth ? numbers[at + LEVEL] / 255 : 1;
    p[to + vertex.X] = numbers[at + X];
    p[to + vertex.Y] = numbers[at + Y];
    p[to + vertex.Z] = 0;
    p[to + vertex.W] = numbers[at + Z];
    p[to + vertex.RED] = (colour >> 16) * light;
    p[to + vertex.GREEN] = ((colour >> 8) & 255) * light;
    p[to + vertex.BLUE] = (colour & 255) * light;
    p[to + vertex.ALPHA] = 255;
    p[to + vertex.S0] = picture ? numbers[at + TEXEL_X] / picture.width : 0;
    p[to + vertex.T0] = picture ? numbers[at + TEXEL_Y] / picture.height : 0;
    p[to + vertex.S1] = numbers[at + SPHERE_X];
    p[to + vertex.T1] = numbers[at + SPHERE_Y];
  }
  place(0, sides);
  for (let i = 2; i < sides; i++) triangle(0, i - 1, i);
}
