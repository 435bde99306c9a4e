/**
 * The plain rasteriser that the fast one is held to. A shape is a function that says whether it covers a pixel, or with
 * what colour, and every pixel of the surface is asked. Geometry is in BigInt, so it is exact at any size.
 */

const big = (...values) => values.map(BigInt);
const abs = (n) => (n < 0n ? -n : n);

/** Source-over of 0xAARRGGBB colours, by the textbook formula. */
export function over(source, under) {
  const [sa, ua] = [source >>> 24, under >>> 24];
  if (sa === 0) return under | 0;
  const alpha = sa * 255 + ua * (255 - sa);
  const channel = (shift) =>
    Math.round((((source >> shift) & 255) * sa * 255 + ((under >> shift) & 255) * ua * (255 - sa)) / alpha) << shift;
  return (Math.round(alpha / 255) << 24) | channel(16) | channel(8) | channel(0);
}

/** The pixels after `shape` is drawn through `clip`. It answers true for `argb`, false for nothing, or a colour. */
export function render({ pixels, width }, clip, argb, shape) {
  return pixels.map((under, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const colour = rectangle(...clip)(x, y) && shape(x, y);
    return colour === false ? under : over(colour === true ? argb : colour, under);
  });
}

export function rectangle(left, top, width, height) {
  return (x, y) => x >= left && x < left + width && y >= top && y < top + height;
}

export function rectangleOutline(left, top, width, height) {
  const whole = rectangle(left, top, width + 1, height + 1);
  return (x, y) => whole(x, y) && (x === left || y === top || x === left + width || y === top + height);
}

/** At each step of the longer axis the nearest pixel; on a tie, the one towards the lower end. */
export function line(x1, y1, x2, y2, dotted = false) {
  const [ax, ay, bx, by] = y1 <= y2 ? big(x1, y1, x2, y2) : big(x2, y2, x1, y1);
  const [across, down] = [abs(bx - ax), by - ay];
  return (x, y) => {
    const column = (BigInt(x) - ax) * (bx < ax ? -1n : 1n);
    const row = BigInt(y) - ay;
    if (column < 0n || column > across || row < 0n || row > down) return false;
    if (dotted && (down > across ? y - y1 : x - x1) % 2 !== 0) return false;
    if (down > across) return column === (2n * row * across + down) / (2n * down);
    return across === 0n || row === (2n * column * down + across) / (2n * across);
  };
}

const edgesOf = (corners) => corners.map((corner, i) => [...corner, ...corners[(i + 1) % corners.length]]);

export function polygonOutline(corners, dotted = false) {
  const lines = edgesOf(corners).map((edge) => line(...edge, dotted));
  return (x, y) => lines.some((covers) => covers(x, y));
}

/** The outline, and the points from which a ray to the left crosses an odd number of edges. */
export function polygon(corners) {
  const outline = polygonOutline(corners);
  const crosses = ([x1, y1, x2, y2], x, y) => {
    if (y1 > y2) return crosses([x2, y2, x1, y1], x, y);
    return y >= y1 && y < y2 && BigInt(y - y1) * BigInt(x2 - x1) < BigInt(x - x1) * BigInt(y2 - y1);
  };
  return (x, y) => outline(x, y) || edgesOf(corners).filter((edge) => crosses(edge, x, y)).length % 2 === 1;
}

/** Pixels whose centres are inside the corners' ellipse. Its middle rows and the box's middle columns are always whole. */
export function rounded(left, top, width, height, arcWidth, arcHeight) {
  const [a, b] = big(Math.min(Math.abs(arcWidth), width), Math.min(Math.abs(arcHeight), height));
  return (x, y) => {
    if (!rectangle(left, top, width, height)(x, y)) return false;
    const column = Math.min(x - left, left + width - 1 - x);
    const u = a - 1n - 2n * BigInt(column);
    const v = b - 1n - 2n * BigInt(Math.min(y - top, top + height - 1 - y));
    return u <= 0n || v <= 1n || 2 * column + 2 >= width || (u * b) ** 2n + (v * a) ** 2n <= (a * b) ** 2n;
  };
}

/** The pixels whose top left corner has both filled and unfilled pixels around it. */
export function roundedOutline(left, top, width, height, arcWidth, arcHeight) {
  if (width === 0 || height === 0) return rectangleOutline(left, top, width, height);
  const fill = rounded(left, top, width, height, arcWidth, arcHeight);
  return (x, y) => new Set([fill(x, y), fill(x - 1, y), fill(x, y - 1), fill(x - 1, y - 1)]).size === 2;
}

/** Whether a pixel lies within the angles, once the box is stretched to a square. `extra` is 1 for an outline. */
export function sector(left, top, width, height, extra, start, sweep) {
  const EDGE = 1e-13;
  const first = (((start + Math.min(sweep, 0)) % 360) + 360) % 360;
  return (x, y) => {
    const east = (2 * (x - left) + 1 - width - extra) / (width || 1);
    const north = (height + extra - 1 - 2 * (y - top)) / (height || 1);
    if (sweep === 0) return false;
    const turned = ((Math.atan2(north, east) * 180) / Math.PI - first + 720) % 360;
    return (east === 0 && north === 0) || turned <= Math.abs(sweep) + EDGE || turned >= 360 - EDGE;
  };
}

const mirror = (rows) => rows.map((row) => row.toReversed());
const turn = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).reverse());

/** Rows of pixels under each of MIDP's transforms: an optional mirror, then quarter turns clockwise. */
export function transformed(rows, transform) {
  const [mirrored, turns] = [
    [0, 0],
    [1, 2],
    [1, 0],
    [0, 2],
    [1, 3],
    [0, 1],
    [0, 3],
    [1, 1],
  ][transform];
  return Array.from({ length: turns }).reduce(turn, mirrored ? mirror(rows) : rows);
}

export function region({ pixels, width: stride }, left, top, width, height) {
  const row = (y) => Array.from({ length: width }, (_, x) => pixels[(top + y) * stride + left + x]);
  return Array.from({ length: height }, (_, y) => row(y));
}

export function picture(rows, left, top) {
  return (x, y) => rows[y - top]?.[x - left] ?? false;
}
