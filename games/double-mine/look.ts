/** Double Mine's menus: a meadow at dusk, under the two players' colours. */
import { type Graphics, type Image, Random } from "candybar";
import type { Look } from "../kit/look.ts";
import {
  art,
  bevel,
  fill,
  gradient,
  HEIGHT,
  MIDDLE,
  mix,
  type Palette,
  picture,
  shade,
  stamp,
  WIDTH,
} from "../kit/paint.ts";
import { COLOURS, flag, GOLD, GRASS, IRON, mine, NIGHT, paintRivals } from "./art.ts";

/** Each letter of these drawings is painted in the colour of its row. */
const DOUBLE = `
aaaaa...aaaa..aa..aa.aaaaa..aa....aaaaa
bb..bb.bb..bb.bb..bb.bb..bb.bb....bb...
cc..cc.cc..cc.cc..cc.ccccc..cc....cccc.
dd..dd.dd..dd.dd..dd.dd..dd.dd....dd...
ee..ee.ee..ee.ee..ee.ee..ee.ee....ee...
fffff...ffff...ffff..fffff..fffff.fffff`;
const MINE = `
aa...aa.aa.aa...aa.aaaaaa
bbb.bbb.bb.bbb..bb.bb....
ccccccc.cc.cccc.cc.ccccc.
dd.d.dd.dd.dd.dddd.dd....
ee...ee.ee.ee..eee.ee....
ff...ff.ff.ff...ff.ffffff`;

const STARS = 40;
const HORNS = [
  [-37, -8],
  [-24, -29],
  [0, -38],
  [24, -29],
  [37, -8],
];

function ramp(top: number, bottom: number): Palette {
  return Object.fromEntries([..."abcdef"].map((letter, row) => [letter, mix(top, bottom, row / 5)]));
}

/** A word with a dark outline and a shadow. */
function lettering(rows: string, scale: number, top: number, bottom: number): (g: Graphics, y: number) => void {
  const face = art(rows, ramp(top, bottom), scale);
  const outline = art(rows, ramp(0, 0), scale);
  const x = (WIDTH - face.getWidth()) >> 1;
  return (g, y) => {
    for (const dx of [-1, 1]) for (const dy of [-1, 2]) stamp(g, outline, x + dx, y + dy);
    stamp(g, face, x, y);
  };
}

function hill(g: Graphics, colour: number, x: number, y: number, width: number): void {
  for (const rim of [0, 2]) {
    g.setColor(shade(colour, rim ? 0 : 0.12));
    g.fillArc(x, y + rim, width, 120, 0, 360);
  }
}

function backdrop(g: Graphics): void {
  // Seeded, so that the same stars come out every night.
  const random = new Random(1);
  gradient(g, NIGHT, 0x403880, 0, 0, WIDTH, HEIGHT);
  for (let star = 0; star < STARS; star++) {
    // They keep to the sides, where none can pass for a full stop in a menu.
    const x = (random.nextInt(MIDDLE) + WIDTH - MIDDLE / 2) % WIDTH;
    fill(g, mix(0x404880, 0xa0b0e0, random.nextFloat()), x, random.nextInt(150), 1, 1);
  }
  hill(g, 0x183848, 60, 150, 190);
  hill(g, 0x184838, -80, 160, 210);
}

/** The half-buried mine of the splash: an iron ball in bands of light, with gold-tipped horns and a riveted belt. */
function paintGreatMine(g: Graphics, x: number, y: number): void {
  const disc = (colour: number, dx: number, dy: number, radius: number): void => {
    g.setColor(colour);
    g.fillArc(x + dx - radius, y + dy - radius, 2 * radius, 2 * radius, 0, 360);
  };
  for (const [dx, dy] of HORNS) {
    for (const out of [0.8, 0.9]) disc(NIGHT, dx * out, dy * out, 5);
    for (const out of [0.8, 0.9]) disc(IRON, dx * out, dy * out, 4);
    [NIGHT, shade(GOLD, -0.3), GOLD].forEach((colour, ring) => {
      disc(colour, dx - (ring >> 1), dy - (ring >> 1), 5 - ring);
    });
  }
  disc(NIGHT, 0, 0, 31);
  [-0.5, -0.25, 0, 0.2, 0.5, 1].forEach((light, band) => {
    disc(shade(IRON, light), -2 * band, -3 * band, 30 - 5 * band - (band >> 1));
  });
  bevel(g, shade(IRON, -0.2), x - 31, y + 3, 62, 8);
  for (let rivet = -26; rivet < 30; rivet += 10) bevel(g, GOLD, x + rivet, y + 6, 3, 3);
}

/** The picture of the result: the winner's flag over a heap of their mines, or after a draw both players' flags. */
export function trophy(winner: number | null): Image {
  return picture(144, 68, (g) => {
    gradient(g, NIGHT, shade(COLOURS[winner ?? 2] ?? IRON, -0.2), 0, 0, 144, 68);
    hill(g, shade(GRASS, -0.35), -28, 44, 200);
    if (winner === null) return paintRivals(g, 10, 32);
    stamp(g, flag(winner, 2), 66, 4);
    for (const x of [14, 106, 38, 82, 60]) stamp(g, mine(winner, 2), x, 38 + (Math.abs(x - 60) >> 3));
  });
}

export function createLook(): Look {
  const double = lettering(DOUBLE, 3, 0xffffff, 0x78a8f8);
  const single = lettering(MINE, 4, 0xfff8b0, 0xf07818);
  const pair = (make: (seat: number, scale: number) => Image): Image[] => [make(0, 2), make(1, 2)];
  const mines = pair(mine);
  const flags = pair(flag);
  return {
    ink: 0xe8f0ff,
    accent: GOLD,
    bar: 0xf0a020,
    barInk: NIGHT,
    panel: 0x141e3c,
    backdrop,
    logo(g) {
      double(g, 5);
      single(g, 28);
      stamp(g, mines[0], 8, 28);
      stamp(g, mines[1], 144, 28);
    },
    poster(g) {
      flags.forEach((image, seat) => {
        hill(g, shade(GRASS, -0.55), seat * 96 - 30, 136, 140);
        stamp(g, image, 8 + seat * 126, 94);
      });
      paintGreatMine(g, MIDDLE, 134);
      hill(g, shade(GRASS, -0.35), -32, 154, 240);
    },
  };
}
