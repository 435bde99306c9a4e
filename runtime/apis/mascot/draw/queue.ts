/** Projected polygons that wait for a flush. It is plain numbers, since a save state may come in between. */

import { client } from "../../../java/lang/client.ts";
import { RuntimeException } from "../../../java/lang/throwable.ts";
import type { Texture } from "../texture.ts";
import { Material } from "./codes.ts";
import { CORNER, MOST_CORNERS, X, Y } from "./corner.ts";
import { scene } from "./scene.ts";

/** What a polygon looks like. */
export interface Look {
  /** `Material` flags. */
  material: number;
  /** 0xRRGGBB, which counts only without a texture. */
  colour: number;
  texture: Texture | null;
}

/** The places in a polygon's entry. Its corners follow. The texture and the sphere map are indexes, or -1. */
export const Entry = {
  DEPTH: 0,
  SIDES: 1,
  MATERIAL: 2,
  COLOUR: 3,
  TEXTURE: 4,
  SPHERE: 5,
  CLIP: 6,
  CORNERS: 10,
} as const;

/** Room for about 60,000 triangles, where a phone drew a few thousand. */
export const MOST_NUMBERS = 1 << 21;
const FIRST_SIZE = 1 << 12;
const LARGEST_ENTRY = Entry.CORNERS + MOST_CORNERS * CORNER;

export class Queue {
  numbers = new Float64Array(0);
  /** How many of the numbers are in use. */
  size = 0;
  textures: Texture[] = [];
  /** The last texture that was given. It serves whatever comes without one, which the maker's own samples rely on. */
  texture: Texture | null = null;

  /** Adds a convex polygon, unless it is wholly outside the scene's clip. Those of greater depth are painted first. */
  add(corners: Float64Array, sides: number, depth: number, { material, colour, texture }: Look): void {
    const { left, top, right, bottom } = scene.clip;
    const length = sides * CORNER;
    let outside = 15;
    for (let i = 0; i < length; i += CORNER) {
      const x = corners[i + X];
      const y = corners[i + Y];
      outside &= (x < left ? 1 : 0) | (x > right ? 2 : 0) | (y < top ? 4 : 0) | (y > bottom ? 8 : 0);
    }
    if (outside) return;

    const at = this.size;
    if (at + Entry.CORNERS + length > this.numbers.length) this.$grow();
    const { numbers } = this;
    numbers[at + Entry.DEPTH] = depth;
    numbers[at + Entry.SIDES] = sides;
    numbers[at + Entry.MATERIAL] = material;
    numbers[at + Entry.COLOUR] = colour;
    numbers[at + Entry.TEXTURE] = this.$indexOf(texture);
    numbers[at + Entry.SPHERE] = this.$indexOf(material & Material.SHINY ? scene.sphere : null);
    numbers[at + Entry.CLIP] = left;
    numbers[at + Entry.CLIP + 1] = top;
    numbers[at + Entry.CLIP + 2] = right;
    numbers[at + Entry.CLIP + 3] = bottom;
    for (let i = 0; i < length; i++) numbers[at + Entry.CORNERS + i] = corners[i];
    this.size = at + Entry.CORNERS + length;
  }

  clear(): void {
    this.size = this.textures.length = 0;
  }

  private $indexOf(texture: Texture | null): number {
    if (!texture) return -1;
    const index = this.textures.lastIndexOf(texture);
    return index < 0 ? this.textures.push(texture) - 1 : index;
  }

  private $grow(): void {
    let length = FIRST_SIZE;
    while (length < this.numbers.length + LARGEST_ENTRY) length *= 2;
    if (length > MOST_NUMBERS) throw new RuntimeException("Too many polygons were rendered without a flush");
    client().reserve(length * Float64Array.BYTES_PER_ELEMENT);
    const numbers = new Float64Array(length);
    numbers.set(this.numbers);
    this.numbers = numbers;
  }
}
