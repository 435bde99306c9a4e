/** Writes small figures, actions and textures, and draws with Mascot Capsule on an image. */
import { AffineTrans, Effect3D, FigureLayout, MascotGraphics3D } from "../../../runtime/apis/mascot/index.ts";
import { drawn, rowsOf } from "../../support/sketch.ts";

/** Fields of a width in bits. */
export const bits = (width, ...values) => values.flat().map((value) => [width, value]);
export const bytes = (...values) => bits(8, ...values);
export const words = (...values) => bits(16, ...values);
const letters = (text) => bytes(Array.from(text, (letter) => letter.charCodeAt(0)));

/** Packs sections of fields, least significant bit first. Each section starts on a byte. */
export function pack(...sections) {
  return Int8Array.from(
    sections.flatMap((fields) => {
      const all = fields.flatMap(([width, value]) => Array.from({ length: width }, (_, i) => (value >> i) & 1));
      const byteAt = (at) => all.slice(at, at + 8).reduce((byte, bit, i) => byte | (bit << i), 0);
      return Array.from({ length: Math.ceil(all.length / 8) }, (_, i) => byteAt(i * 8));
    }),
  );
}

export const moved = (x, y, z) => [4096, 0, 0, x, 0, 4096, 0, y, 0, 0, 4096, z];
/** The corners of a square that faces the eye, in the order of a strip. */
const square = (size) => [0, 0, 0, size, 0, 0, 0, size, 0, size, size, 0];

/**
 * Two squares of 2 by 2, on a bone at the origin and on its child 2 to the right. The first is coloured "1". The second
 * is drawn in "2" by pattern 1, and with the second texture by pattern 2.
 */
export const figureFile = (flags = 0) =>
  pack(
    [...letters("MB"), ...words(5), ...bytes(2, 2, 3, 1), ...words(8, 0, 1, 2), ...words(0, 2, 2, 3, 2)],
    words([0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1]),
    [...bits(6, 3), ...bits(2, 0), ...bits(8, square(2)), ...bits(6, 3), ...bits(2, 2), ...bits(13, square(2))],
    [...bits(10, Array(7).fill(64 | (5 << 7))), ...bits(7, 0, -32), ...bits(1, 1)],
    [
      ...bytes(7, 3, 8, 1, 0, [1, 2, 3], [2, 4, 6]),
      ...[0, 1].flatMap((n) => [
        ...bits(7, flags),
        ...bits(
          3,
          [0, 1, 2, 3].map((i) => i + 4 * n),
        ),
        ...bits(1, n),
      ]),
      ...bytes(7, 3, 2, 0),
      ...bits(7, flags),
      ...bits(3, 4, 5, 6, 7),
      ...bits(2, 0, 0, 2, 0, 0, 2, 2, 2),
    ],
    words(4, -1, moved(0, 0, 0), 4, 0, moved(2, 0, 0)),
  );

/** One textured triangle in version 3, which packs nothing. */
export const plainFigureFile = (flags = 0) =>
  pack(
    [...letters("MB"), ...words(3, 3, 1, 0, 1), ...words(0, 0, 0, 4, 0, 0, 0, 4, -300)],
    [...words(flags, 0, 1, 2), ...bytes(0, 0, 200, 0, 0, 2), ...words(3, -1, moved(0, 0, 0))],
  );

export const track = (...keys) => words(keys.length, ...keys);

/** One action of 10 frames. Each motion is its kind and then its fields. */
export const actionFile = (motions, patterns = []) =>
  pack(
    [...letters("MT"), ...words(5, 1, motions.length), ...bytes(Array(20).fill(0)), ...words(10)],
    ...motions.map(([kind, ...fields]) => [...bytes(kind), ...fields.flat()]),
    words(patterns.length, ...patterns.map(([frame, pattern]) => [frame, pattern, pattern >> 16])),
  );

/** Entry n of the palette is the colour that a sketch writes as the digit n, unless `palette` says otherwise. */
export function bmpFile(rows, palette = Array.from({ length: 10 }, (_, n) => n * 0x010203)) {
  const width = rows[0].length;
  const padded = (row) => Array.from(row.padEnd((width + 3) & ~3, "0"), Number);
  return pack(
    [...letters("BM"), ...bits(32, 0, 0, 54 + palette.length * 4, 40, width, rows.length), ...words(1, 8)],
    bits(32, 0, 0, 0, 0, palette.length, 0, palette),
    bytes(rows.toReversed().flatMap(padded)),
  );
}

/** Draws on white, with one unit to a pixel and the origin at the top left. */
export function rendered(width, height, draw) {
  return drawn(width, height, (g) => {
    const g3 = new MascotGraphics3D();
    const layout = new FigureLayout(new AffineTrans(moved(0, 0, 0)), 4096, 4096, 0, 0);
    const effect = new Effect3D();
    const put = (command, vertices, { count = 1, normals = [], texels = [], colours = [0], texture = null } = {}) =>
      g3.renderPrimitives(texture, 0, 0, layout, effect, command, count, vertices, normals, texels, colours);
    g3.bind(g);
    draw({ g, g3, layout, effect, put });
    g3.flush();
    g3.release(g);
  });
}

export const sketch3d = (width, height, draw) => rowsOf(rendered(width, height, draw));
