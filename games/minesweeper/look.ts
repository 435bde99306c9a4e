/** Minesweeper's menus and splash: a ship at dusk, over moored mines. */
import type { Graphics, Image } from "candybar";
import type { Look } from "../kit/look.ts";
import { dither, lettering, plot, solid } from "../kit/mines/artwork.ts";
import { art, fill, HEIGHT, MIDDLE, mix, stamp, WIDTH } from "../kit/paint.ts";

const DEEP = [0x2a86b8, 0x1c6aa0, 0x145488, 0x0e4070, 0x0a305a, 0x082448, 0x061a38];
const DUSK = [0x38488c, 0x7858a0, 0xc87090, 0xf8a070, 0xffd890];
const IRON = [0x04080e, 0x141c2a, 0x283448, 0x42526a, 0x6c809c, 0xb4c8dc];
const SEA_BED = 0x041028;
const SHAFT_SPACING = 58;

const SHIP = `
  ..........................k.rrr...............................
  ..........................krrrrr..............................
  ........................kkkkk.................................
  ..........................k...................................
  .................kkkk..kkkkkkk................................
  .................kddk.....k...................................
  .................kyyk..kkkkkkkkkkk............................
  .................klmk..kwwwwwwwwwwk...........................
  .................klmk..klylylylylyk...........................
  ....kkkk.........klmk..klllllllllk............................
  ...k...kk.....kkkkkkkkkkmmmmmmmmmkkkk......kkkk...............
  ..k.....kk....kwwwwwwwwwwwwwwwwwwwwwk.....kwwllkkkkk..........
  ..k.....kmk...kllkllkllkllrrlllkllklk.....kllmmk......kkkkkkkk
  ..k....kmmmk..kmmmmmmmmmmmrrmmmmmmmmk..kkkkkkkkkkkkkkkwwwwwwk.
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkwwwwwwwwwwwwwwwlllllk..
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlllllllllllllkllllmk...
  klllllllllklllllklllllklllllklllllklllllllllllllllllllmmmk....
  .kmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmk.....
  .kdddddddddddddddddddddddddddddddddddddddddddddddddddddkww....
  wwkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwwwwww...`;
const SHIP_PALETTE = { k: 0x141c30, w: 0xf0e8e0, l: 0xa8b0c4, m: 0x78829c, d: 0x48506c, r: 0xd03028, y: 0xffe060 };
const FISH = "..yyy...o .ykyyoy.o yyyyoyyoo .yyyoyy.o ..ooo...o";

/** A horned mine with its middle at a point. */
function paintSeaMine(g: Graphics, x: number, y: number, ball: Image): void {
  const radius = ball.getWidth() >> 1;
  const horn = Math.max(2, radius >> 2);
  for (const [dx, dy] of [
    [0, -1],
    [-0.72, -0.72],
    [0.72, -0.72],
    [-1, 0],
    [1, 0],
    [-0.72, 0.72],
    [0.72, 0.72],
  ]) {
    for (let out = 0; out <= horn; out++) {
      const [left, top] = [x + dx * (radius + out) - horn / 2, y + dy * (radius + out) - horn / 2].map(Math.round);
      fill(g, out === horn ? 0xe84830 : IRON[4], left, top, horn, horn);
    }
  }
  stamp(g, ball, x - radius, y - radius);
}

function ironBall(radius: number): Image {
  const seam = [IRON[0], ...IRON.slice(0, 4)];
  const seamAt = (x: number): number => Math.round(radius * 1.3 - ((x - radius) * (x - radius)) / (4 * radius));
  return solid(2 * radius, 2 * radius, 0, (x, y) => (y === seamAt(x) ? seam : IRON));
}

function paintChain(g: Graphics, x: number, top: number, bottom: number): void {
  const link = art(".l. l.m l.m .m. .l. .m.", { l: IRON[4], m: IRON[3] });
  for (let y = top; y + 6 <= bottom; y += 6) stamp(g, link, x - 1, y);
}

/** Water that darkens with depth, under slanting shafts of light. One period of it is worked out, and repeated. */
function paintWater(g: Graphics, left: number, top: number, width: number, height: number, from: number): void {
  const period = plot(SHAFT_SPACING, height, (x, y) => {
    const shaft = (x + (y >> 1)) % SHAFT_SPACING < 14 ? 0.1 : 0;
    return dither(DEEP, from + ((1 - from) * y) / height - shaft * (1 - y / height), x, y);
  });
  g.setClip(left, top, width, height);
  for (let x = 0; x < width; x += SHAFT_SPACING) stamp(g, period, left + x, top);
  g.setClip(0, 0, WIDTH, HEIGHT);
}

function backdrop(g: Graphics): void {
  paintWater(g, 0, 0, WIDTH, HEIGHT, 0.15);
  for (let x = 0; x < WIDTH; x++) {
    const rise = (Math.abs((x % 70) - 35) >> 2) + (Math.abs((x % 22) - 11) >> 2);
    fill(g, SEA_BED, x, 191 - rise, 1, HEIGHT);
  }
  for (const [x, y, radius] of [
    [15, 132, 9],
    [162, 98, 7],
    [156, 162, 6],
  ]) {
    paintChain(g, x, y + radius, 192);
    paintSeaMine(g, x, y, ironBall(radius));
  }
  g.setColor(mix(DEEP[2], 0xffffff, 0.25));
  for (const [x, y, size] of [
    [10, 104, 3],
    [16, 92, 2],
    [12, 76, 4],
    [166, 76, 2],
    [160, 66, 3],
  ]) {
    g.drawArc(x, y, size, size, 0, 360);
  }
}

function poster(g: Graphics): void {
  const [left, top, width, sky, sea] = [8, 78, WIDTH - 16, 36, 72];
  fill(g, 0xd8e8f0, left - 1, top - 1, width + 2, sky + sea + 2);
  stamp(
    g,
    plot(width, sky, (x, y) => dither(DUSK, y / sky, x, y)),
    left,
    top,
  );
  g.setColor(0xfff4c8);
  g.fillArc(126, top + sky - 12, 24, 24, 0, 180);
  paintWater(g, left, top + sky, width, sea, 0);
  for (let x = 0; x < width; x += 8) fill(g, 0xb0e0f0, left + x, top + sky + ((x >> 3) & 1), 5, 1);
  stamp(g, art(SHIP, SHIP_PALETTE), 26, top + sky - 18);
  for (const [x, y, radius] of [
    [126, 146, 16],
    [74, 146, 8],
    [32, 136, 6],
  ]) {
    paintChain(g, x, y + radius, top + sky + sea);
    paintSeaMine(g, x, y, ironBall(radius));
  }
  const fish = art(FISH, { y: 0xffd040, o: 0xf07828, k: 0x101010 });
  for (const [x, y] of [
    [44, 166],
    [54, 173],
    [90, 124],
  ])
    stamp(g, fish, x, y);
}

export function look(): Look {
  const words = ["MINE", "SWEEPER"].map((word) => lettering(word, 0xfff8c0, 0xf08818, 0x081428));
  const mine = ironBall(8);
  return {
    ink: 0xe8f4ff,
    accent: 0xffc840,
    bar: 0xf0a020,
    barInk: 0x101c34,
    panel: 0x0c2040,
    backdrop,
    poster,
    logo(g): void {
      words.forEach((word, line) => {
        stamp(g, word, MIDDLE - (word.getWidth() >> 1), line * 25 - 1);
      });
      for (const x of [28, WIDTH - 28]) paintSeaMine(g, x, 15, mine);
    },
  };
}
