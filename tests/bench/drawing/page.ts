/** Runs in Chromium: times a scene on our Graphics and on Canvas2D, in turns. */
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import "../../../runtime/parts/fast.ts";
import { canvasGraphics, createCanvasImage, createContext } from "./canvas-graphics.ts";
import { HEIGHT, SCENES, WIDTH } from "./scenes.ts";

const WARM_UP_MS = 300;
const ROUND_MS = 10;

function ours(scene) {
  const screen = Image.createImage(WIDTH, HEIGHT);
  const draw = scene(screen.getGraphics(), Image.createRGBImage);
  const context = createContext(WIDTH, HEIGHT);
  const data = context.createImageData(WIDTH, HEIGHT);
  const words = new Int32Array(data.data.buffer);
  const frame = (f) => {
    draw(f);
    words.set(screen._surface.rgba);
    context.putImageData(data, 0, 0);
  };
  return { context, frame };
}

function theirs(scene) {
  const context = createContext(WIDTH, HEIGHT);
  const draw = scene(canvasGraphics(context), createCanvasImage);
  const frame = (f) => {
    draw(f);
    context.getImageData(88, 104, 1, 1);
  };
  return { context, frame };
}

/** Draws frames for about `ms`, and gives the time for one. */
function time({ frame }, ms) {
  const start = performance.now();
  let frames = 0;
  do frame(frames++);
  while (performance.now() - start < ms);
  return (performance.now() - start) / frames;
}

/** The largest difference in any channel between the two sides' first frames. */
function difference(sides) {
  const [a, b] = sides.map(({ context, frame }) => {
    frame(0);
    return context.getImageData(0, 0, WIDTH, HEIGHT).data;
  });
  return a.reduce((most, level, i) => Math.max(most, Math.abs(level - b[i])), 0);
}

/** The best round counts, since whatever else the machine does can only add time. */
globalThis.measure = (name, rounds) => {
  const sides = [ours(SCENES[name]), theirs(SCENES[name])];
  const differs = difference(sides);
  for (const side of sides) time(side, WARM_UP_MS);
  const times = Array.from({ length: rounds }, () => sides.map((side) => time(side, ROUND_MS)));
  const [oursMs, canvasMs] = sides.map((_, i) => Math.min(...times.map((round) => round[i])));
  return { oursMs, canvasMs, differs };
};
