/** Gobang's menus: a festival night in red lacquer and gold. */
import type { Graphics, Image } from "candybar";
import { pebble, SLATE } from "../kit/lines/pebble.ts";
import type { Look } from "../kit/look.ts";
import { art, bevel, fill, gradient, HEIGHT, MIDDLE, mix, shade, stamp, WIDTH } from "../kit/paint.ts";
import { GOLD, JADE, LACQUER } from "./theme.ts";

const NAME = `
..aaaaa...aaaa...aaaaaa.....aa....aaa..aaa...aaaaa
.aa...a..aa..aa...aa..aa....aaa....aa...a...aa...a
bb......bb....bb..bb..bb...b.bb....bbb..b..bb.....
bb......bb....bb..bbbbb....b..bb...bbbb.b..bb.....
cc..ccc.cc....cc..cc..cc..cc..cc...c.cccc..cc..ccc
cc...cc.cc....cc..cc..cc..ccccccc..c..ccc..cc...cc
dd...dd.dd....dd..dd..dd..d....dd..d...dd..dd...dd
.dd..dd..dd..dd...dd..dd.dd....dd..d...dd...dd..dd
..eeeee...eeee...eeeeee..eee..eeee.ee...e....eeeee`;

const LANTERN = `
........g........
........g........
........g........
........g........
.....ggggggg.....
.....GGGGGGG.....
...ddrrrrrrrdd...
..drrdrlllrdrrd..
.drrdrllyllrdrrd.
.drldllyyylldlrd.
drrdrllyyyllrdrrd
drldrlyywyylrdlrd
drldrlyywyylrdlrd
drrdrllyyyllrdrrd
.drrdllyyylldrrd.
.drrdrllyllrdrrd.
..drrdrlllrdrrd..
...ddrrrrrrrdd...
.....ggggggg.....
.....GGGGGGG.....
........g........
.......ggg.......
.......rlr.......
.......rlr.......
.......rlr.......
.......rlr.......
.......r.r.......`;

const PAGODA = `
............k............
............k............
...........kkk...........
......k...kkkkk...k......
.......kkkkkkkkkkk.......
..........kykyk..........
..........kkkkk..........
....k...kkkkkkkkk...k....
.....kkkkkkkkkkkkkkk.....
.........kykkkyk.........
.........kykkkyk.........
.........kkkkkkk.........
..k....kkkkkkkkkkk....k..
...kkkkkkkkkkkkkkkkkkk...
........kykkykkyk........
........kykkykkyk........
........kkkkkkkkk........
k.....kkkkkkkkkkkkk.....k
.kkkkkkkkkkkkkkkkkkkkkkk.
.......kkkkyyykkkk.......
.......kykkyyykkyk.......
.......kkkkyyykkkk.......
.....kkkkkkkkkkkkkkk.....`;

const CLOUD = `
.........ooooo..........
.......ooccccco.oooo....
......occcoooccoccccoo..
..ooooccco..ccoccooccco.
.occcccccco.coccco.ccco.
occoocccccccccccccccccco
.ooooooooooooooooooooooo`;

const NIGHT = 0x141030;
const DARK_LACQUER = 0x38080c;

/** Rows of overlapping waves, barely lighter than the lacquer. */
function backdrop(g: Graphics): void {
  gradient(g, DARK_LACQUER, LACQUER, 0, 0, WIDTH, HEIGHT);
  for (let row = 0; row * 8 < HEIGHT; row++) {
    const colour = mix(DARK_LACQUER, LACQUER, (row * 8) / HEIGHT);
    for (let x = (row % 2) * -16; x < WIDTH; x += 32) {
      for (let ring = 0; ring < 8; ring++) {
        g.setColor(ring % 2 ? colour : mix(colour, GOLD, 0.004 * row));
        const inset = 2 * ring - (ring % 2);
        g.fillArc(x + inset, row * 8 + inset, 32 - 2 * inset, 32 - 2 * inset, 0, 360);
      }
    }
  }
}

/** A signboard under a tiled roof. */
function paintSign(g: Graphics): void {
  bevel(g, shade(GOLD, -0.2), 30, 15, 116, 34);
  gradient(g, 0x0c2820, 0x185038, 33, 18, 110, 28);
  for (let row = 0; row < 9; row++) {
    const half = 50 + ((row * row) >> 2);
    fill(g, shade(JADE, -0.45), MIDDLE - half, 5 + row, 2 * half, 1);
    for (let x = MIDDLE - half + (half % 4); x < MIDDLE + half - 1; x += 4) fill(g, JADE, x, 5 + row, 2, 1);
  }
  fill(g, GOLD, MIDDLE - 52, 3, 104, 2);
  fill(g, GOLD, MIDDLE - 68, 14, 136, 2);
  for (const side of [-1, 1]) {
    for (let step = 0; step < 3; step++) {
      fill(g, GOLD, MIDDLE - 1 + side * (68 + step * 2), 13 - step * 2, 2, 3);
      fill(g, GOLD, MIDDLE - 1 + side * (52 + step), 2 - step, 2, 2);
    }
  }
}

/** A round gate in a garden wall, and through it a pagoda under the moon. */
function paintGate(g: Graphics, pagoda: Image, cloud: Image): void {
  pebble(g, [DARK_LACQUER, GOLD], 38, 70, 100);
  pebble(g, [shade(GOLD, -0.5), NIGHT], 42, 74, 92);
  pebble(g, [0x282858], 62, 80, 58);
  pebble(g, [0xe8d898, 0xf8ecb8, 0xfff8d8], 68, 86, 46);
  stamp(g, pagoda, 63, 100);
  g.setColor(0x080818);
  g.fillArc(56, 142, 64, 22, 0, 360);
  stamp(g, cloud, 104, 100);
  stamp(g, cloud, 47, 112);
}

/** Five stones in a line, on a shelf of jade tiles. */
function paintShelf(g: Graphics): void {
  bevel(g, GOLD, 16, 147, 144, 31);
  for (let tile = 0; tile < 5; tile++) {
    const x = 18 + tile * 28;
    bevel(g, shade(JADE, (tile % 2) * 0.08), x, 149, 28, 27);
    pebble(g, [shade(JADE, -0.4)], x + 5, 153, 22);
    pebble(g, SLATE, x + 3, 151, 22);
  }
}

export function createLook(): Look {
  const name = art(NAME, { a: 0xfff8d0, b: 0xffe480, c: GOLD, d: 0xe8a028, e: 0xc87818 }, 2);
  const shadow = art(NAME, { a: 0, b: 0, c: 0, d: 0, e: 0 }, 2);
  const glow = { g: GOLD, G: 0xb07820, d: 0x901010, r: 0xe02818, l: 0xf86028, y: 0xffa840, w: 0xffe8a0 };
  const lantern = art(LANTERN, glow);
  const pagoda = art(PAGODA, { k: 0x080818, y: 0xffa840 }, 2);
  const cloud = art(CLOUD, { o: 0x9090c8, c: 0x484880 });
  return {
    ink: 0xfff0c8,
    accent: GOLD,
    bar: 0x288860,
    barInk: 0xffffff,
    panel: DARK_LACQUER,
    backdrop,
    logo(g) {
      g.translate(0, 3);
      paintSign(g);
      stamp(g, shadow, 39, 24);
      stamp(g, name, 38, 23);
      for (const x of [11, 148]) stamp(g, lantern, x, 16);
      g.translate(0, -3);
    },
    poster(g) {
      paintGate(g, pagoda, cloud);
      paintShelf(g);
    },
  };
}
