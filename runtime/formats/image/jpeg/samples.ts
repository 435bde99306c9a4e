/** From a JPEG component's coefficients to its samples: the inverse DCT, and scaling up to the size of the image. */
import type { Component, Frame } from "./frame.ts";

/** cos(k * pi / 16). Written out, because `Math.cos` differs between engines. */
const COSINES = [
  1,
  0.9807852804032304,
  0.9238795325112867,
  0.8314696123025452,
  Math.SQRT1_2,
  0.5555702330196023,
  0.3826834323650898,
  0.1950903220161283,
  0,
];

/** The weight of frequency `u` at position `x`, at `8 * u + x`. */
const BASIS = new Float64Array(64).map((_, i) => {
  const u = i >> 3;
  const turn = ((2 * (i & 7) + 1) * u) % 32;
  const angle = turn > 16 ? 32 - turn : turn;
  return (u === 0 ? Math.SQRT1_2 : angle > 8 ? -COSINES[16 - angle] : COSINES[angle]) / 2;
});

/** The place in a block of each coefficient: along the diagonals, turning at each edge. */
const ZIGZAG = Array.from({ length: 64 }, (_, i) => i).sort((a, b) => {
  const diagonal = (a >> 3) + (a & 7);
  return diagonal - (b >> 3) - (b & 7) || (diagonal % 2 ? a - b : b - a);
});

/** One sample for each pixel of the image. `quantiser` is in zigzag order. */
export function componentSamples(frame: Frame, component: Component, quantiser: Uint16Array): Uint8ClampedArray {
  const samples = inverseDct(component, quantiser);
  const isFull = component.across === frame.across && component.down === frame.down;
  return isFull ? samples : scaleUp(frame, component, samples);
}

function inverseDct({ width, height, stride, coefficients }: Component, quantiser: Uint16Array): Uint8ClampedArray {
  const samples = new Uint8ClampedArray(width * height);
  const rows = new Float64Array(64);
  for (let top = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      const block = 8 * (top * stride + left);
      // Most coefficients are zero, so each adds its wave to its row, and the rows that got none are left out.
      let rowsUsed = 0;
      rows.fill(0);
      for (let k = 0; k < 64; k++) {
        const value = coefficients[block + k] * quantiser[k];
        if (value === 0) continue;
        const row = ZIGZAG[k] & 56;
        const wave = (ZIGZAG[k] & 7) * 8;
        for (let x = 0; x < 8; x++) rows[row + x] += value * BASIS[wave + x];
        rowsUsed = Math.max(rowsUsed, row + 8);
      }
      for (let y = 0; y < 8 && top + y < height; y++) {
        for (let x = 0; x < 8 && left + x < width; x++) {
          let sum = 128;
          for (let row = 0; row < rowsUsed; row += 8) sum += rows[row + x] * BASIS[row + y];
          samples[(top + y) * width + left + x] = sum;
        }
      }
    }
  }
  return samples;
}

/** Bilinear, with each sample at the centre of the pixels that it covers. */
function scaleUp(frame: Frame, component: Component, samples: Uint8ClampedArray): Uint8ClampedArray {
  const { width, height } = component;
  const scaled = new Uint8ClampedArray(frame.width * frame.height);
  const source = (at: number, scale: number, size: number): number =>
    Math.min(Math.max((at + 0.5) * scale - 0.5, 0), size - 1);
  const along = (row: number, x: number): number => {
    const left = samples[row * width + Math.floor(x)];
    return left + (samples[row * width + Math.ceil(x)] - left) * (x - Math.floor(x));
  };
  for (let y = 0; y < frame.height; y++) {
    const fromY = source(y, component.down / frame.down, height);
    for (let x = 0; x < frame.width; x++) {
      const fromX = source(x, component.across / frame.across, width);
      const upper = along(Math.floor(fromY), fromX);
      scaled[y * frame.width + x] = upper + (along(Math.ceil(fromY), fromX) - upper) * (fromY - Math.floor(fromY));
    }
  }
  return scaled;
}
