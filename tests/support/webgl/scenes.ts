/**
 * Scenes as plain data, which M3G and WebGL each draw in their own way. The camera is at the origin. A mesh is a grid over
 * a surface, with a turn about X and then Y, and a place. Colours are 0xAARRGGBB, and modes are M3G's names.
 */

export const WIDTH = 240;
export const HEIGHT = 320;
export const CAMERA = [60, WIDTH / HEIGHT, 1, 40];
export const BACKGROUND = 0x204060;
/** Positions and texture coordinates are whole numbers of this unit. */
export const UNIT = 1 / 1024;

/** `at` gives a position and a normal for u and v from 0 to 1. Each row is a strip. */
function grid(columns, rows, at, repeats = 1) {
  const shape = { positions: [], normals: [], colours: [], coordinates: [], strips: [] };
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const [position, normal] = at(u, v);
      shape.positions.push(...position.map((value) => Math.round(value / UNIT)));
      shape.normals.push(...normal.map((value) => Math.round((32767 * value) / Math.hypot(...normal))));
      shape.colours.push(...[u, v, 1 - u, 0.2 + 0.8 * v].map((value) => Math.round(255 * value)));
      shape.coordinates.push(...[u, v].map((value) => Math.round((value * repeats - (repeats - 1) / 2) / UNIT)));
    }
    const pairs = Array.from({ length: columns + 1 }, (_, i) => [
      row * (columns + 1) + i,
      (row + 1) * (columns + 1) + i,
    ]);
    if (row < rows) shape.strips.push(pairs.flat());
  }
  return shape;
}

const sheet = (size, repeats) =>
  grid(
    1,
    1,
    (u, v) => [
      [size * (u - 0.5), size * (0.5 - v), 0],
      [0, 0, 1],
    ],
    repeats,
  );
const ring = grid(24, 12, (u, v) => {
  const [a, b] = [2 * Math.PI * u, 2 * Math.PI * v];
  const normal = [Math.cos(a) * Math.cos(b), Math.sin(a) * Math.cos(b), -Math.sin(b)];
  return [[Math.cos(a) + normal[0] / 2, Math.sin(a) + normal[1] / 2, normal[2] / 2], normal];
});
/** 1,500 triangles that just fill the view at a distance. */
const wall = (distance) =>
  grid(
    25,
    30,
    (u, v) => {
      const height = 2 * distance * Math.tan(Math.PI / 6);
      return [
        [height * CAMERA[1] * (u - 0.5), height * (0.5 - v), 0],
        [Math.sin(20 * u), Math.cos(20 * v), 2],
      ];
    },
    2,
  );

/** RGBA bytes: a checkerboard with gradients over it. */
function image(size) {
  const bytes = Array.from({ length: size * size }, (_, i) => {
    const [x, y] = [(i % size) / size, Math.floor(i / size) / size];
    return [(Math.floor(4 * x) + Math.floor(4 * y)) % 2 ? 240 : 60, 255 * x, 255 * y, 255 * (1 - x)].map(Math.round);
  });
  return { size, bytes: bytes.flat() };
}

const texture = (settings) => ({
  ...image(32),
  func: "MODULATE",
  filter: "NEAREST",
  levels: "BASE_LEVEL",
  wrap: "REPEAT",
  ...settings,
});
const torus = (looks) => ({ shape: ring, turn: [-50, 20], place: [0, 0, -4.5], ...looks });
/** It passes under the camera and beyond the far plane, so both planes cut it. */
const floor = (looks) => ({ shape: sheet(60, 9), turn: [-90, 25], place: [0, -2, -15], ...looks });
const pane = (looks, x = 0, y = 0) => ({ shape: sheet(1.6, 1.5), turn: [10, 30], place: [x, y, -5], ...looks });
const material = { ambient: 0x806040, diffuse: 0xffc0c0ff, emissive: 0x100010, specular: 0xffffff, shininess: 12.5 };
const sun = { mode: "DIRECTIONAL", colour: 0xffffff, turn: [-30, 40] };
const sky = { mode: "AMBIENT", colour: 0x505050 };
const bulb = { mode: "OMNI", colour: 0xff8040, place: [-2, 1, -2], attenuation: [0.5, 0.1, 0.05] };
const torch = { mode: "SPOT", colour: 0x40ff80, place: [0.5, 0, 0], angle: 15, exponent: 20 };
const spread = (looks) => looks.map((each, i) => pane(each, i % 2 ? 0.9 : -0.9, 1.7 - 1.7 * (i >> 1)));

export const SCENES = {
  "vertex colours and depth": { meshes: [torus({}), pane({})] },
  "directional light": { lights: [sun, sky], meshes: [torus({ material })] },
  "point and spot lights": { lights: [bulb, torch, sky], meshes: [torus({ material, localCamera: true })] },
  "clipped floor": { meshes: [floor({ textures: [texture()] })] },
  "bilinear filter": { meshes: [floor({ textures: [texture({ filter: "LINEAR" })] })] },
  "nearest mipmap": { meshes: [floor({ textures: [texture({ filter: "LINEAR", levels: "NEAREST" })] })] },
  "trilinear filter": { meshes: [floor({ textures: [texture({ filter: "LINEAR", levels: "LINEAR" })] })] },
  "second texture unit": {
    meshes: spread(
      ["ADD", "BLEND", "DECAL", "MODULATE", "REPLACE"].map((func) => ({
        textures: [texture(), texture({ ...image(8), func, wrap: "CLAMP", filter: "LINEAR", colour: 0x20ff80 })],
      })),
    ),
  },
  fog: {
    meshes: [floor({ fog: { colour: 0xffe0c0, linear: [3, 20] } }), torus({ fog: { colour: 0xff, density: 0.2 } })],
  },
  "blending and alpha test": {
    meshes: [
      floor({}),
      ...spread([
        ...["ALPHA", "ALPHA_ADD", "MODULATE", "MODULATE_X2"].map((blending) => ({ blending })),
        { threshold: 0.4, textures: [texture()] },
      ]),
    ],
  },
};

/** Two lit and textured walls, the farther first, so that every pixel is drawn twice. */
export function benchmarkScene(filter) {
  const textures = [texture({ ...image(128), filter })];
  const meshes = [6, 5].map((distance) => ({ shape: wall(distance), place: [0, 0, -distance], material, textures }));
  return { lights: [sun, sky], meshes };
}
