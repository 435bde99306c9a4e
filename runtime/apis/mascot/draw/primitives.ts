/** Queues primitives, whose numbers are in four arrays or one after another in a command list. */

import { checkArgument } from "../../../java/lang/check.ts";
import { VERTEX_WORK } from "../../../raster/3d/renderer.ts";
import { work } from "../../../raster/work.ts";
import { Data, Material, OPERAND, Shape } from "./codes.ts";
import { CORNER, TEXEL_X, TEXEL_Y } from "./corner.ts";
import { addLine, addSprite } from "./marks.ts";
import { addPolygon, corners } from "./polygons.ts";
import type { Look, Queue } from "./queue.ts";
import { allowedMaterials, locate, scene, shade } from "./scene.ts";

export type Ints = ArrayLike<number>;

const SPRITE_NUMBERS = 8;
const look: Look = { material: 0, colour: 0, texture: null };

function sidesOf(command: number): number {
  const shape = command & ~OPERAND;
  checkArgument(shape >= Shape.POINTS && shape <= Shape.SPRITES, "no such command");
  return shape === Shape.SPRITES ? 1 : shape >> 24;
}

/** How many numbers so many primitives have: of vertices, normals, texture coordinates and colours. */
export function sizesOf(command: number, count: number): number[] {
  const sides = sidesOf(command);
  const vertices = count * sides * 3;
  const mapping = command & Data.TEXTURE;
  if ((command & ~OPERAND) === Shape.SPRITES) {
    return [vertices, 0, mapping && SPRITE_NUMBERS * (mapping === Data.ONE_SPRITE ? 1 : count), 0];
  }
  const colours = command & Data.ONE_COLOUR ? 1 : count;
  if (sides < 3) return [vertices, 0, 0, colours];
  const normals = command & Data.VERTEX_NORMALS;
  return [
    vertices,
    normals === Data.VERTEX_NORMALS ? vertices : normals === Data.FACE_NORMALS ? count * 3 : 0,
    mapping === Data.TEXTURE ? count * sides * 2 : 0,
    command & (Data.ONE_COLOUR | Data.FACE_COLOURS) ? colours : 0,
  ];
}

/** `arrays` and the `starts` within them are in the order of `sizesOf`. */
export function addPrimitives(queue: Queue, command: number, count: number, arrays: Ints[], starts: number[]): void {
  const sizes = sizesOf(command, count);
  checkArgument(
    sizes.every((size, i) => starts[i] + size <= arrays[i].length),
    "an array is too short",
  );
  const [vertices, normals, texels, colours] = arrays;
  const [firstVertex, firstNormal, firstTexel, firstColour] = starts;
  const [vertexSize, normalSize, texelSize, colourSize] = sizes;
  const sides = sidesOf(command);
  look.material = command & allowedMaterials(normalSize > 0) & ~Material.ONE_SIDED;
  look.texture = texelSize ? queue.texture : null;
  work.done += count * sides * VERTEX_WORK;
  if (!look.texture && !colourSize) return;

  for (let n = 0; n < count; n++) {
    for (let i = 0; i < sides; i++) {
      const vertex = n * sides + i;
      const to = i * CORNER;
      locate(corners, to, scene.view, vertices, firstVertex + vertex * 3);
      if (normalSize) shade(corners, to, scene.view, normals, firstNormal + (normalSize < vertexSize ? n : vertex) * 3);
      if (!texelSize) continue;
      corners[to + TEXEL_X] = texels[firstTexel + vertex * 2];
      corners[to + TEXEL_Y] = texels[firstTexel + vertex * 2 + 1];
    }
    look.colour = colourSize && colours[firstColour + (n % colourSize)] & 0xffffff;
    if (sides > 2) addPolygon(queue, sides, look);
    else if (texelSize) addSprite(queue, texels, firstTexel + ((n * SPRITE_NUMBERS) % texelSize), look);
    else addLine(queue, sides, look);
  }
}
