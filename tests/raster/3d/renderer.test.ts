import fc from "fast-check";
import { expect, test } from "vitest";
import { begin, place, project, reserve, triangle } from "../../../runtime/raster/3d/renderer.ts";
import { Blend, Combine, Cull, FogKind, Mipmap, Style } from "../../../runtime/raster/3d/style.ts";
import { FARTHEST, Target } from "../../../runtime/raster/3d/target.ts";
import { Texture } from "../../../runtime/raster/3d/texture.ts";
import { STRIDE } from "../../../runtime/raster/3d/vertex.ts";

const rgba = (r, g, b, a = 255) => r | (g << 8) | (b << 16) | (a << 24);
const reds = (target) => [...target.pixels].map((pixel) => pixel & 255);

function targetOf(width, height, red = 0) {
  const target = Object.assign(new Target(), { width, pixels: new Int32Array(width * height).fill(rgba(red, 0, 0)) });
  target.depths = new Int32Array(width * height).fill(FARTHEST);
  target.clip.set(0, 0, width, height);
  target.viewport.copy(target.clip);
  return target;
}

/** Draws a fan. */
function draw(target, { unit, ...settings }, corners, ready = place) {
  const style = Object.assign(new Style(), settings);
  Object.assign(style.units[0], unit);
  const vertices = reserve(corners.length);
  for (const [i, { x, y, z = 0, w = 1, red = 255, alpha = 255, s = 0, t = 0, fog = 0 }] of corners.entries()) {
    vertices.set([x, y, z, w, red, 0, 0, alpha, s, t, 0, 0, fog], i * STRIDE);
  }
  begin(target, style);
  ready(0, corners.length);
  for (let i = 2; i < corners.length; i++) triangle(0, i - 1, i);
  return target;
}

/** A clockwise rectangle one pixel high, with values for its left and right ends. */
const bar = (width, left = {}, right = left) => [
  { x: 0, y: 0, ...left },
  { x: width, y: 0, ...right },
  { x: width, y: 1, ...right },
  { x: 0, y: 1, ...left },
];
const strip = (...levels) =>
  new Texture(
    levels.length,
    1,
    Int32Array.from(levels, (red) => rgba(red, 0, 0)),
  );

test("a fan around any point covers each pixel exactly once", () => {
  const inside = fc.integer({ min: 1, max: 31 }).map((n) => n / 4);
  fc.assert(
    fc.property(inside, inside, inside, inside, (x, y, top, side) => {
      const rim = [
        [0, 0],
        [top, 0],
        [8, 0],
        [8, side],
        [8, 8],
        [0, 8],
        [0, 0],
      ];
      const corners = [[x, y], ...rim].map(([x, y]) => ({ x, y, red: 1 }));
      expect(reds(draw(targetOf(8, 8), { blend: Blend.ADD }, corners))).toEqual(Array(64).fill(1));
    }),
  );
});

test("no corner, however wild, draws outside the clip", () => {
  const value = fc.oneof(fc.double(), fc.double({ min: -3, max: 3 }));
  const corner = fc.record({ x: value, y: value, z: value, w: value, s: value, t: value });
  fc.assert(
    fc.property(fc.array(corner, { minLength: 3, maxLength: 6 }), (corners) => {
      const target = targetOf(4, 4);
      target.clip.set(1, 1, 3, 3);
      draw(target, { unit: { texture: strip(9, 9), mipmap: Mipmap.LINEAR, linear: true } }, corners, project);
      expect(reds(target).filter((_, i) => ![5, 6, 9, 10].includes(i))).toEqual(Array(12).fill(0));
    }),
  );
});

test("colours are taken at the centres of pixels, and a flat triangle has its third vertex's", () => {
  expect(reds(draw(targetOf(4, 1), {}, bar(4, { red: 0 }, { red: 200 })))).toEqual([25, 75, 125, 175]);
  const corners = [
    { x: 0, y: 0, red: 1 },
    { x: 9, y: 0, red: 2 },
    { x: 0, y: 9, red: 3 },
  ];
  expect(reds(draw(targetOf(2, 1), { smooth: false }, corners))).toEqual([3, 3]);
});

test("halfway across the screen is a quarter of the way to an end three times as far", () => {
  expect(reds(draw(targetOf(1, 1), {}, bar(1, { red: 0 }, { red: 200, w: 3 })))).toEqual([50]);
});

test("the near and far planes cut a triangle", () => {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => ({ x, y, z: 2 * x }));
  expect(reds(draw(targetOf(4, 1), {}, corners, project))).toEqual([0, 255, 255, 0]);
});

test("culling goes by the turn of the corners", () => {
  expect(reds(draw(targetOf(1, 1), { cull: Cull.CLOCKWISE }, bar(1)))).toEqual([0]);
  expect(reds(draw(targetOf(1, 1), { cull: Cull.ANTICLOCKWISE }, bar(1)))).toEqual([255]);
});

test("the depth test passes what is nearer or as near", () => {
  const target = targetOf(1, 1);
  const after = (z, red) => reds(draw(target, { depthTest: true, depthWrite: true }, bar(1, { z, red })))[0];
  expect([after(0.5, 1), after(0.6, 2), after(0.5, 3), after(0.4, 4)]).toEqual([1, 1, 3, 4]);
});

test.each([
  ["ALPHA", 168],
  ["ALPHA_ADD", 208],
  ["MODULATE", 31],
  ["MODULATE_X2", 63],
  ["REPLACE", 40],
  ["ADD", 240],
  ["SUBTRACT", 160],
  ["HALF", 120],
])("%s of 40 at a fifth's alpha over 200 is %i", (name, red) => {
  expect(reds(draw(targetOf(1, 1, 200), { blend: Blend[name] }, bar(1, { red: 40, alpha: 51 })))).toEqual([red]);
});

test("textures of any size repeat or clamp, and filter", () => {
  const row = (unit, from, to) => reds(draw(targetOf(4, 1), { unit }, bar(4, { s: from }, { s: to })));
  expect(row({ texture: strip(0, 200) }, -1, 1)).toEqual([0, 200, 0, 200]);
  expect(row({ texture: strip(1, 2, 3) }, -1 / 3, 1)).toEqual([3, 1, 2, 3]);
  expect(row({ texture: strip(0, 200), clampS: true }, -1, 1)).toEqual([0, 0, 0, 200]);
  expect(row({ texture: strip(0, 200), clampS: true, linear: true }, 0, 1)).toEqual([0, 50, 150, 200]);
  expect(row({ texture: strip(0, 200), mipmap: Mipmap.NEAREST }, 0, 4)).toEqual([100, 100, 100, 100]);
});

test("texels below the alpha threshold are holes", () => {
  const unit = { texture: new Texture(2, 1, Int32Array.of(rgba(9, 0, 0, 0), rgba(7, 0, 0))), combine: Combine.REPLACE };
  expect(reds(draw(targetOf(2, 1, 1), { unit, alphaThreshold: 1 }, bar(2, { s: 0 }, { s: 1 })))).toEqual([1, 7]);
});

test("fog keeps its share of a colour", () => {
  expect(reds(draw(targetOf(1, 1), { fog: FogKind.LINEAR }, bar(1, { fog: 0.2 })))).toEqual([51]);
  expect(reds(draw(targetOf(1, 1), { fog: FogKind.EXPONENTIAL }, bar(1, { fog: 1 })))).toEqual([94]);
});
