/** Prints how many bytes each drawing call allocates once it is warm. cost.test.ts runs it in a process of its own. */
import { getHeapStatistics } from "node:v8";
import { DirectUtils } from "../../runtime/apis/nokia/index.ts";
import { Graphics } from "../../runtime/midp/lcdui/graphics.ts";
import { Image } from "../../runtime/midp/lcdui/image.ts";
import { LayerManager, Sprite, TiledLayer } from "../../runtime/parts/game.ts";

const CALLS = 2000;
const ROUNDS = 20;

const g = Image.createImage(64, 64).getGraphics();
const direct = DirectUtils.getDirectGraphics(g);
const ints = Int32Array.from({ length: 256 }, (_, i) => i * 0x01010101);
const shorts = new Int16Array(ints.buffer);
const letters = Uint16Array.of(72, 105);
const opaque = Image.createRGBImage(ints, 16, 16, false);
const translucent = Image.createRGBImage(ints, 16, 16, true);
const label = Image.createImage(32, 16);
label.getGraphics().drawString("Hi", 0, 0, 0);
const sprite = new Sprite(translucent, 8, 8);
const tiles = new TiledLayer(4, 4, opaque, 8, 8);
tiles.fillCells(0, 0, 4, 4, 2);
tiles.move(1, 1);
const layers = new LayerManager();
layers.append(sprite);
layers.append(tiles);
const xs = Int32Array.of(0, 20, 3, 25);
const ys = Int32Array.of(0, 5, 18, 25);

const calls = {
  setColor: (i) => g.setColor(i & 255, 2, 3),
  setClip: (i) => g.setClip(0, 0, 60 + (i & 3), 64),
  fillRect: (i) => g.fillRect(i & 31, 1, i & 63, 9),
  drawRect: (i) => g.drawRect(i & 31, 1, 20, 9),
  drawLine: (i) => g.drawLine(0, 0, i & 63, 20),
  fillTriangle: (i) => g.fillTriangle(0, 0, i & 63, 9, 5, 20),
  fillRoundRect: (i) => g.fillRoundRect(i & 31, 1, 20, 12, 8, 8),
  drawRoundRect: (i) => g.drawRoundRect(i & 31, 1, 20, 12, 8, 8),
  fillArc: (i) => g.fillArc(1, 1, 12, 9, i, 100),
  drawArc: (i) => g.drawArc(1, 1, 12, 9, i, -200),
  drawString: (i) => g.drawString("Score", i & 3, 0, Graphics.TOP | Graphics.LEFT),
  drawMovingString: (i) => {
    g.fillRect(0, 0, 64, 64);
    g.drawString("Score", i % 37, i % 41, 0);
  },
  drawSubstring: () => g.drawSubstring("Score", 1, 3, 0, 20, 0),
  drawChar: () => g.drawChar(65, 0, 40, 0),
  drawChars: () => g.drawChars(letters, 0, 2, 20, 40, 0),
  drawImage: (i) => g.drawImage(opaque, (i & 15) - 8, 0, 0),
  drawImageWithText: () => g.drawImage(label, 0, 0, 0),
  drawRegion: (i) => g.drawRegion(translucent, 2, 2, 8, 9, i & 7, 5, 5, 0),
  drawRGB: (i) => g.drawRGB(ints, 0, 16, 3, 3, 16, 16, (i & 1) === 0),
  copyArea: () => g.copyArea(50, 50, 9, 9, 52, 52, 0),
  layers: () => layers.paint(g, 0, 0),
  collidesWith: () => sprite.collidesWith(tiles, true),
  directImage: () => DirectUtils.getDirectGraphics(g).drawImage(translucent, 0, 0, 0, 90),
  fillPolygon: () => direct.fillPolygon(xs, 0, ys, 0, 4, 0x40ff0000),
  drawPixels: () => direct.drawPixels(shorts, true, 0, 8, 0, 0, 8, 8, 0, 4444),
};

/** Compiling allocates too, so rounds go on until one is clean. */
function bytesPerCall(call) {
  let least = Infinity;
  for (let round = 0; round < ROUNDS && least >= 2; round++) {
    const before = getHeapStatistics().used_heap_size;
    for (let i = 0; i < CALLS; i++) call(i);
    const grown = getHeapStatistics().used_heap_size - before;
    if (grown >= 0) least = Math.min(least, grown / CALLS);
  }
  return least;
}

console.log(
  JSON.stringify(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, bytesPerCall(call)]))),
);
