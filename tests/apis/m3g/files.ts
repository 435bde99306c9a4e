/** Writes M3G files for the tests, from the format's specification. */
import { deflateSync } from "node:zlib";

const bytesOf = (array) => [...new Uint8Array(array.buffer)];
export const ints = (...values) => bytesOf(Int32Array.from(values));
export const floats = (...values) => bytesOf(Float32Array.from(values));
const shorts = (...values) => bytesOf(Int16Array.from(values));
export const text = (string) => [...Buffer.from(string), 0];

export const plain = (id = 0, ...tracks) => ints(id, tracks.length, ...tracks, 0);
/** A node with no transformation, that is enabled, opaque, in every scope and not aligned. */
export const node = (...head) => [plain(...head), 0, 0, 1, 1, 255, ints(-1), 0];

function section(objects, packs) {
  const data = objects.flatMap(([type, ...parts]) => [type, ...ints(parts.flat(9).length), ...parts.flat(9)]);
  const stored = packs ? deflateSync(Uint8Array.from(data)) : data;
  const bytes = [+packs, ...ints(stored.length + 13, data.length), ...stored];
  // A zlib stream ends with the Adler-32 of its data, most significant byte first.
  return [...bytes, ...deflateSync(Uint8Array.from(bytes)).subarray(-4).reverse()];
}

/** Each object is its type and then its bytes. The first is object 2. */
export function fileOf(objects, { packs = false, version = 1, overstated = 0 } = {}) {
  const body = section(objects, packs);
  const header = section([[0, version, 0, 0, ints(12 + 30 + body.length + overstated, 0), 0]], false);
  return Uint8Array.of(0xab, ...Buffer.from("JSR184"), 0xbb, 13, 10, 26, 10, ...header, ...body);
}

/** A world with every type of object. Each one's ID is its index. */
export const EVERYTHING = [
  [1, plain(2), floats(2, 1), ints(0, 0), floats(100), ints(0)],
  [
    19,
    plain(3),
    176,
    192,
    2,
    ints(1000, 0, 1, 3, 2),
    floats(0, 0, 1, 4, 0, 0),
    ints(0),
    shorts(0, 0, 0),
    ints(1000),
    shorts(-1, 0, 0),
  ],
  [2, plain(4), ints(3, 2, 275)],
  [10, plain(5), 99, 0, ints(2, 1, 6), [0, 0, 255, 255, 0, 0], ints(2), [1, 0]],
  [17, plain(6), 0, 0, ints(5), [1, 2, 3], 228, 240, 241, 208, 210],
  [6, plain(7), 1, 1, 1, 0, 68, 51, floats(0, 0)],
  [7, plain(8), [0, 0, 0], 81, floats(50, 60)],
  [8, plain(9), 162, 165, 168, 1, 0, 1],
  [13, plain(10), [1, 2, 3], [4, 5, 6, 255], [7, 8, 9], [10, 11, 12], floats(5), 0],
  [3, plain(11), 255, ints(7, 8, 9, 10, 1, 6)],
  [20, plain(12), 1, 3, 1, shorts(4), [255, 255, 0, 2, 0, 0, 254, 2, 0, 2, 0, 0]],
  [20, plain(13), 2, 2, 0, shorts(4, 0, 1, 1, 1, 0, 0, 1, 0)],
  [21, plain(14), [1, 2, 3, 4], ints(12), floats(0, 0, 0, 1), ints(12, 0, 1, 13), floats(0, 0, 0, 1)],
  [11, plain(15), 129, ints(4), [0, 1, 2, 3], ints(1, 4)],
  [14, node(16), ints(14, 1, 15, 11)],
  [15, node(17), ints(14, 1, 15, 11, 1, 14), floats(0.5)],
  [9, node(18, 4), ints(0)],
  [16, node(19), ints(14, 1, 15, 11, 18, 1, 18, 0, 2, 1)],
  [5, plain(20), 1, floats(0, 0, 5, 1, 1, 1, 0, 0, 0, 0), 0, 1, 1, 255, ints(-1), 0, 49, floats(2, 1, 1, 9)],
  [18, plain(21), 0, 0, 0, 1, 51, ints(3), 1, 145, 144, ints(20, 0), ints(5, 11), 1, ints(0, 0, -2, 1)],
  [12, node(22), floats(1, 0, 0), [1, 2, 3], 131, floats(2, 30, 1)],
  [4, plain(23), [1, 2, 3, 4], ints(5), 32, 33, ints(0, 0, 2, 1), 1, 1],
  [22, ints(24, 0, 1, 77, 2), [8, 9], 0, 0, 1, 1, 255, ints(-1), 0, ints(6, 16, 17, 19, 20, 21, 22, 20, 23)],
];
