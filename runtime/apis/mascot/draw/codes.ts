/** The numbers in commands, which `Graphics3D` publishes under the API's names. */

/** The top byte of a command says what it is. The rest is its operand. */
export const OPERAND = 0xffffff;

export const Command = {
  VERSION: 0xfe000001 | 0,
  END: 0x80 << 24,
  NOP: 0x81 << 24,
  FLUSH: 0x82 << 24,
  ATTRIBUTE: 0x83 << 24,
  CLIP: 0x84 << 24,
  CENTER: 0x85 << 24,
  TEXTURE_INDEX: 0x86 << 24,
  AFFINE_INDEX: 0x87 << 24,
  PARALLEL_SCALE: 0x90 << 24,
  PARALLEL_SIZE: 0x91 << 24,
  PERSPECTIVE_FOV: 0x92 << 24,
  PERSPECTIVE_WH: 0x93 << 24,
  AMBIENT_LIGHT: 0xa0 << 24,
  DIRECTION_LIGHT: 0xa1 << 24,
  THRESHOLD: 0xaf << 24,
} as const;

export const Shape = { POINTS: 1 << 24, LINES: 2 << 24, TRIANGLES: 3 << 24, QUADS: 4 << 24, SPRITES: 5 << 24 } as const;

/** What a scene allows. */
export const Effect = { LIGHTING: 1, SPHERE_MAP: 2, TOON: 4, BLENDING: 8 } as const;

/** What a polygon asks for. `SUBTRACT` is also the mask of the blends. Only a figure's polygons can be `ONE_SIDED`. */
export const Material = {
  LIT: 1,
  SHINY: 2,
  KEYED: 0x10,
  HALF: 0x20,
  ADD: 0x40,
  SUBTRACT: 0x60,
  ONE_SIDED: 0x80,
} as const;

/** What comes with primitives. `VERTEX_NORMALS` and `TEXTURE` are also the masks of their kinds. */
export const Data = {
  FACE_NORMALS: 0x200,
  VERTEX_NORMALS: 0x300,
  ONE_COLOUR: 0x400,
  FACE_COLOURS: 0x800,
  ONE_SPRITE: 0x1000,
  FACE_SPRITES: 0x2000,
  TEXTURE: 0x3000,
} as const;

export const SpriteFlag = { PIXEL_SIZE: 1, NO_PERSPECTIVE: 2 } as const;
