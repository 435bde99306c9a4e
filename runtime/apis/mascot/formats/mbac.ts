/** Reads a figure from an MBAC file: vertices, normals, polygons and bones. */

import { Material } from "../draw/codes.ts";
import { ONE } from "../fixed.ts";
import { openFile, type Reader } from "./reader.ts";

export interface Polygon {
  /** `Material` flags. */
  readonly material: number;
  /** Three or four vertices. Four make a strip: the second and third are the diagonal. */
  readonly corners: readonly number[];
  /** An x and a y in the texture for each corner, or null for a polygon of one colour. */
  readonly texels: readonly number[] | null;
  /** 0xRRGGBB. */
  readonly colour: number;
  /** Which of the figure's textures it shows. */
  texture: number;
  /** The bit of a pattern that shows it, or 0 if it is always shown. */
  pattern: number;
}

export interface Bone {
  /** How many vertices it carries, from where the last bone's ended. */
  readonly size: number;
  /** An earlier bone, or -1. */
  readonly parent: number;
  /** From its own coordinates to its parent's. */
  readonly matrix: Float64Array;
}

export interface Model {
  /** An x, a y and a z for each vertex, in its bone's coordinates. */
  readonly vertices: Int16Array;
  /** The same for the normals, if there are any. */
  readonly normals: Int16Array | null;
  readonly polygons: readonly Polygon[];
  readonly bones: readonly Bone[];
  readonly textureCount: number;
  readonly patternCount: number;
}

/** How many polygons of a pattern show one texture, or with a texture of -1, none. */
interface Group {
  readonly pattern: number;
  readonly texture: number;
  /** Triangles, then quads. */
  readonly counts: readonly number[];
}

/** The encoding of vertices, normals or polygons as plain 16-bit numbers. The later ones pack bits. */
const PLAIN = 1;
/** The encoding of polygons that brought colours, patterns and more than one texture. */
const GROUPED = 3;
const COORDINATE_BITS = [8, 10, 13, 16];
const MOST_PATTERNS = 33;
const BONE_BITS = 28 * 8;

export function readModel(bytes: Uint8Array): Model {
  const file = openFile(bytes, "MB", "figure");
  const [vertexCoding, normalCoding, polygonCoding, boneCoding] =
    file.version > 3 ? list(4, () => file.bits(8)) : [PLAIN, 0, PLAIN, PLAIN];
  const known = vertexCoding >= PLAIN && vertexCoding <= 2 && normalCoding <= 2 && boneCoding === PLAIN;
  file.check(known && polygonCoding >= PLAIN && polygonCoding <= GROUPED, "its encoding is unknown");

  const words = (count: number): number[] => list(count, () => file.bits(16));
  const [vertexCount, triangles, quads, boneCount] = words(4);
  const [plainTriangles, plainQuads, textureCount, patternCount, colourCount] =
    polygonCoding === GROUPED ? words(5) : [0, 0, 1, 1, 0];
  file.check(patternCount <= MOST_PATTERNS, "it has too many patterns");
  const groups: Group[] = [];
  for (let i = 0; polygonCoding === GROUPED && i < patternCount; i++) {
    const pattern = i === 0 ? 0 : 1 << (i - 1);
    for (let texture = -1; texture < textureCount; texture++) groups.push({ pattern, texture, counts: words(2) });
  }

  const vertices = vertexCoding === PLAIN ? readPlain(file, vertexCount) : readVertices(file, vertexCount);
  file.align();
  const normals = normalCoding ? (normalCoding === PLAIN ? readPlain : readNormals)(file, vertexCount) : null;
  file.align();
  const coloured = readColoured(file, [plainTriangles, plainQuads], colourCount);
  const textured = readTextured(file, [triangles, quads], polygonCoding);
  file.align();
  assign(
    coloured,
    groups.filter(({ texture }) => texture < 0),
  );
  assign(
    textured,
    groups.filter(({ texture }) => texture >= 0),
  );
  const polygons = [...coloured, ...textured].flat();
  file.check(
    polygons.every(({ corners }) => Math.max(...corners) < vertexCount),
    "a polygon's vertex is missing",
  );

  file.expect(boneCount * BONE_BITS);
  const bones = list(boneCount, () => ({ size: file.bits(16), parent: file.signed(16), matrix: file.matrix() }));
  file.check(
    bones.every(({ parent }, i) => parent >= -1 && parent < i),
    "a bone's parent is missing",
  );
  file.check(bones.reduce((sum, { size }) => sum + size, 0) === vertexCount, "its bones do not fit its vertices");
  // The 20 bytes that follow name the maker of the converter. Nothing depends on them.
  return { vertices, normals, polygons, bones, textureCount, patternCount };
}

function list<Item>(length: number, read: () => Item): Item[] {
  return Array.from({ length }, read);
}

function readPlain(file: Reader, count: number): Int16Array {
  return new Int16Array(count * 3).map(() => file.signed(16));
}

/** Blocks of up to 64 vertices, each with its own width. */
function readVertices(file: Reader, count: number): Int16Array {
  const vertices = new Int16Array(count * 3);
  for (let at = 0; at < vertices.length; ) {
    const end = at + (file.bits(6) + 1) * 3;
    const width = COORDINATE_BITS[file.bits(2)];
    file.check(end <= vertices.length, "it has more vertices than it says");
    while (at < end) vertices[at++] = file.signed(width);
  }
  return vertices;
}

/** An x and a y in 64ths with the sign of z, or after an x of -64, one of the axes +x, +y, +z, -x, -y and -z. */
function readNormals(file: Reader, count: number): Int16Array {
  const normals = new Int16Array(count * 3);
  for (let at = 0; at < normals.length; at += 3) {
    const x = file.signed(7) * 64;
    if (x === -ONE) {
      const axis = file.bits(3);
      normals[at + (axis % 3)] = axis < 3 ? ONE : -ONE;
    } else {
      const y = file.signed(7) * 64;
      // Rounding can leave x and y a little too long.
      const z = Math.sqrt(Math.max(0, ONE * ONE - x * x - y * y));
      normals.set([x, y, file.bits(1) ? -z : z], at);
    }
  }
  return normals;
}

/** From the lowest bit up: a colour key, two bits of blending, a spare one, two sides, light, and the sphere map. */
function materialOf(flags: number): number {
  return ((flags & 7) << 4) | ((flags >> 5) & 3) | (flags & 16 ? 0 : Material.ONE_SIDED);
}

/** Reads the triangles and then the quads. `rest` reads what follows a polygon's vertices. */
function readPolygons(
  file: Reader,
  counts: readonly number[],
  indexBits: number,
  flags: () => number,
  rest: (sides: number) => Pick<Polygon, "texels" | "colour">,
): Polygon[][] {
  return counts.map((count, kind) => {
    file.check(indexBits > 0 || count === 0, "its polygons have no vertices");
    return list(count, () => {
      const material = materialOf(flags());
      const corners = list(3 + kind, () => file.bits(indexBits));
      const { texels, colour } = rest(corners.length);
      return { material, corners, texels, colour, texture: 0, pattern: 0 };
    });
  });
}

function readColoured(file: Reader, counts: readonly number[], colourCount: number): Polygon[][] {
  if (counts[0] + counts[1] === 0) return [[], []];
  const [flagBits, indexBits, levelBits, colourBits] = list(5, () => file.bits(8));
  const level = (): number => file.bits(levelBits) & 255;
  const palette = list(colourCount, () => (level() << 16) | (level() << 8) | level());
  const rest = (): Pick<Polygon, "texels" | "colour"> => {
    const index = file.bits(colourBits);
    file.check(index < colourCount, "a polygon's colour is missing");
    return { texels: null, colour: palette[index] };
  };
  return readPolygons(file, counts, indexBits, () => file.bits(flagBits), rest);
}

function readTextured(file: Reader, counts: readonly number[], coding: number): Polygon[][] {
  if (counts[0] + counts[1] === 0) return [[], []];
  const [flagBits, indexBits, texelBits = 7] =
    coding === PLAIN ? [16, 16, 8] : list(coding === GROUPED ? 4 : 2, () => file.bits(8));
  const flags = (): number => {
    const read = file.bits(flagBits);
    // The plain encoding has only a colour key, in bit 1, and two sides, in bit 2.
    return coding === PLAIN ? ((read & 2) >> 1) | ((read & 4) << 2) : read;
  };
  return readPolygons(file, counts, indexBits, flags, (sides) => ({
    texels: list(sides * 2, () => file.bits(texelBits)),
    colour: 0xffffff,
  }));
}

/** Polygons of one kind stand in the order of their groups. */
function assign(kinds: readonly Polygon[][], groups: readonly Group[]): void {
  for (const [kind, polygons] of kinds.entries()) {
    let at = 0;
    for (const { pattern, texture, counts } of groups) {
      for (const polygon of polygons.slice(at, at + counts[kind])) Object.assign(polygon, { pattern, texture });
      at += counts[kind];
    }
  }
}
