/** The script of a page that draws scenes both ways. */
import { hashPixels } from "../../../runtime/raster/hash.ts";
import { onM3g } from "./on-m3g.ts";
import { onWebGl } from "./on-webgl.ts";
import { BACKGROUND, benchmarkScene, HEIGHT, SCENES, WIDTH } from "./scenes.ts";

/** The mean difference of a channel, the share of pixels with one that is over 8 levels out, and the share drawn on. */
function difference(ours, theirs) {
  const result = { mean: 0, outliers: 0, drawn: 0 };
  const pixels = WIDTH * HEIGHT;
  for (let i = 0; i < pixels; i++) {
    const flipped = (HEIGHT - 1 - Math.floor(i / WIDTH)) * WIDTH + (i % WIDTH);
    const errors = [0, 1, 2].map((k) => Math.abs(ours[4 * i + k] - theirs[4 * flipped + k]));
    result.mean += (errors[0] + errors[1] + errors[2]) / 3 / pixels;
    if (Math.max(...errors) > 8) result.outliers += 1 / pixels;
    if (ours[4 * i + 2] !== (BACKGROUND & 255)) result.drawn += 1 / pixels;
  }
  return result;
}

const frames = {};

Object.assign(globalThis, {
  compare: (name) => difference(onM3g(SCENES[name])(), onWebGl(SCENES[name])()),
  /** Builds a scene from data that was made elsewhere, since engines' own sines differ. */
  hashOf: (scene) => hashPixels(new Int32Array(onM3g(scene)().buffer)),
  prepare(filter) {
    Object.assign(frames, { ours: onM3g(benchmarkScene(filter)), webGl: onWebGl(benchmarkScene(filter)) });
    return difference(frames.ours(), frames.webGl());
  },
  /** Milliseconds for each of some frames. */
  time(side, count) {
    const start = performance.now();
    for (let i = 0; i < count; i++) frames[side]();
    return (performance.now() - start) / count;
  },
});
