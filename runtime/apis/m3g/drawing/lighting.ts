/** OpenGL's lighting equation, for each vertex, in the camera's coordinates. */

import { cos } from "../../../java/lang/trigonometry.ts";
import { ALPHA, BLUE, GREEN, RED, STRIDE } from "../../../raster/3d/vertex.ts";
import { work } from "../../../raster/work.ts";
import type { Material } from "../appearance/material.ts";
import { MAX_LIGHTS } from "../checks.ts";
import { SPAN } from "../geometry/attributes.ts";
import { COLOURS, NORMALS } from "../geometry/vertex-buffer.ts";
import { type Matrix, multiply, newMatrix, setNormalMatrix } from "../maths/matrix.ts";
import { clamp, lengthOf, power, RADIANS_PER_DEGREE } from "../maths/scalar.ts";
import { Light } from "../scene/light.ts";
import { view } from "./view.ts";

/** What one light on one vertex counts for in `work`. */
const LIGHT_WORK = 32;

/** Each lamp is a run of numbers: its colour, its place, its Z axis, its cone and its attenuation. */
const [COLOUR, PLACE, AXIS, CUTOFF, EXPONENT, ATTENUATION, MODE, LAMP] = [0, 3, 6, 9, 10, 11, 14, 15];
const lamps = new Float64Array(MAX_LIGHTS * LAMP);
let lampsEnd = 0;
const ambient = new Float64Array(3);
const n = newMatrix();

/** The red (0), green or blue of 0xRRGGBB. */
const levelOf = (colour: number, channel: number): number => (colour >> (16 - 8 * channel)) & 255;

/** Takes every ambient light that reaches a scope, and the first eight of the others. */
export function chooseLights(scope: number): void {
  lampsEnd = 0;
  ambient.fill(0);
  for (let index = 0; index < view.lights.length; index++) {
    const light = view.lights[index];
    if (!light?._rendering || !(light._scope & scope)) continue;
    const scale = light._intensity / 255;
    if (light._mode === Light.AMBIENT) {
      for (let i = 0; i < 3; i++) ambient[i] += levelOf(light._colour, i) * scale;
    } else if (lampsEnd < lamps.length) {
      const m = multiply(n, view.worldToCamera, view.lightsToWorld[index]);
      const size = lengthOf(m[2], m[6], m[10]) || 1;
      for (let i = 0; i < 3; i++) {
        lamps[lampsEnd + COLOUR + i] = levelOf(light._colour, i) * scale;
        lamps[lampsEnd + PLACE + i] = m[i * 4 + 3] / m[15];
        lamps[lampsEnd + AXIS + i] = m[i * 4 + 2] / size;
        lamps[lampsEnd + ATTENUATION + i] = light._attenuation[i];
      }
      lamps[lampsEnd + CUTOFF] = cos(light._spotAngle * RADIANS_PER_DEGREE);
      lamps[lampsEnd + EXPONENT] = light._spotExponent;
      lamps[lampsEnd + MODE] = light._mode;
      lampsEnd += LAMP;
    }
  }
  work.done += view.lights.length * LIGHT_WORK;
}

/** How a submesh is to be lit. `side` is -1 for backs that are lit with their normals reversed, and otherwise 1. */
export const surface = { side: 1, hasLocalCamera: false, alphaFactor: 1 };

/** Sets the colours of `count` of the renderer's vertices, from those that were gathered. */
export function light(out: Float64Array, from: Float64Array, count: number, m: Matrix, material: Material): void {
  const { _colours: colours, _shininess: shininess, _tracksVertices: tracks } = material;
  const { side, hasLocalCamera, alphaFactor } = surface;
  const diffuse = colours[1];
  const specular = colours[3];
  setNormalMatrix(n, m);
  for (let i = 0, at = 0, to = 0; i < count; i++, at += SPAN, to += STRIDE) {
    const a = from[at + 4 * NORMALS];
    const b = from[at + 4 * NORMALS + 1];
    const c = from[at + 4 * NORMALS + 2];
    const nx = n[0] * a + n[1] * b + n[2] * c;
    const ny = n[4] * a + n[5] * b + n[6] * c;
    const nz = n[8] * a + n[9] * b + n[10] * c;
    const toUnit = side / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
    const w = 1 / (m[12] * from[at] + m[13] * from[at + 1] + m[14] * from[at + 2] + m[15]);
    const x = (m[0] * from[at] + m[1] * from[at + 1] + m[2] * from[at + 2] + m[3]) * w;
    const y = (m[4] * from[at] + m[5] * from[at + 1] + m[6] * from[at + 2] + m[7]) * w;
    const z = (m[8] * from[at] + m[9] * from[at + 1] + m[10] * from[at + 2] + m[11]) * w;

    const own = at + 4 * COLOURS;
    const diffuseRed = tracks ? from[own] : (diffuse >> 16) & 255;
    const diffuseGreen = tracks ? from[own + 1] : (diffuse >> 8) & 255;
    const diffuseBlue = tracks ? from[own + 2] : diffuse & 255;
    let red = (colours[2] >> 16) + ambient[0] * (tracks ? diffuseRed : colours[0] >> 16);
    let green = ((colours[2] >> 8) & 255) + ambient[1] * (tracks ? diffuseGreen : (colours[0] >> 8) & 255);
    let blue = (colours[2] & 255) + ambient[2] * (tracks ? diffuseBlue : colours[0] & 255);

    for (let lamp = 0; lamp < lampsEnd; lamp += LAMP) {
      let lx = lamps[lamp + AXIS];
      let ly = lamps[lamp + AXIS + 1];
      let lz = lamps[lamp + AXIS + 2];
      let strength = 1;
      if (lamps[lamp + MODE] !== Light.DIRECTIONAL) {
        const dx = lamps[lamp + PLACE] - x;
        const dy = lamps[lamp + PLACE + 1] - y;
        const dz = lamps[lamp + PLACE + 2] - z;
        const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
        const terms = lamp + ATTENUATION;
        strength /= lamps[terms] + distance * (lamps[terms + 1] + distance * lamps[terms + 2]);
        if (lamps[lamp + MODE] === Light.SPOT) {
          const onAxis = (dx * lx + dy * ly + dz * lz) / distance;
          if (!(onAxis >= lamps[lamp + CUTOFF])) continue;
          strength *= power(onAxis, lamps[lamp + EXPONENT]);
        }
        lx = dx / distance;
        ly = dy / distance;
        lz = dz / distance;
      }
      const facing = (nx * lx + ny * ly + nz * lz) * toUnit;
      if (!(facing > 0)) continue;
      let gloss = 0;
      if (specular !== 0) {
        const toCamera = hasLocalCamera ? -1 / Math.sqrt(x * x + y * y + z * z) : 0;
        const hx = lx + x * toCamera;
        const hy = ly + y * toCamera;
        const hz = lz + (hasLocalCamera ? z * toCamera : 1);
        const halfway = ((nx * hx + ny * hy + nz * hz) * toUnit) / Math.sqrt(hx * hx + hy * hy + hz * hz);
        gloss = power(Math.max(halfway, 0), shininess);
      }
      red += strength * lamps[lamp + COLOUR] * (facing * diffuseRed + gloss * (specular >> 16));
      green += strength * lamps[lamp + COLOUR + 1] * (facing * diffuseGreen + gloss * ((specular >> 8) & 255));
      blue += strength * lamps[lamp + COLOUR + 2] * (facing * diffuseBlue + gloss * (specular & 255));
    }
    out[to + RED] = clamp(red, 0, 255);
    out[to + GREEN] = clamp(green, 0, 255);
    out[to + BLUE] = clamp(blue, 0, 255);
    out[to + ALPHA] = clamp(tracks ? from[own + 3] : diffuse >>> 24, 0, 255) * alphaFactor;
  }
  work.done += count * (1 + lampsEnd / LAMP) * LIGHT_WORK;
}
