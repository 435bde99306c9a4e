/** The menus and splash of Bones in Eggs: a nest on the floor of a barn. */
import { type Graphics, type Image, Random } from "candybar";
import type { Look } from "../kit/look.ts";
import { lettering, solid } from "../kit/mines/artwork.ts";
import { bevel, FOOT, fill, gradient, HEIGHT, MIDDLE, shade, stamp, WIDTH } from "../kit/paint.ts";
import { BONE, egg, SHELLS, shellRamp, sprite } from "./sprites.ts";

const PLANK = 23;
const GRAIN = 61;
const OUTLINE = 0x28140c;
const STRAWS = [0x8c6020, 0xb88830, 0xdcb048, 0xf4d878];

/** Covers the screen with level boards that have a grain. */
export function paintPlanks(g: Graphics, colour: number): void {
  const random = new Random(colour);
  for (let top = 0; top < HEIGHT; top += PLANK) {
    const wood = shade(colour, -0.05 * (top % 3));
    fill(g, wood, 0, top, WIDTH, PLANK);
    for (let y = top + 2; y < top + PLANK; y += 3) {
      for (let x = -random.nextInt(GRAIN); x < WIDTH; x += GRAIN)
        fill(g, shade(wood, -0.16), x, y, 8 + random.nextInt(16), 1);
    }
    fill(g, shade(colour, 0.12), 0, top, WIDTH, 1);
    fill(g, shade(colour, -0.5), 0, top + PLANK - 1, WIDTH, 1);
  }
}

/** Loose straw along a line, heaped up to `depth` pixels below it. */
function paintStraw(g: Graphics, left: number, y: number, width: number, depth: number): void {
  const random = new Random(y);
  STRAWS.forEach((colour, layer) => {
    g.setColor(colour);
    for (let count = (width * depth) / (6 + 7 * layer); count > 0; count--) {
      const down = random.nextInt(depth);
      const x = left + down + random.nextInt(width - 2 * down);
      g.drawLine(x - 5, y + down, x + 2 + random.nextInt(5), y + down + random.nextInt(7) - 3);
    }
  });
}

function bigEgg(width: number, height: number, colour: number, band: number): Image {
  const [plain, banded] = [shellRamp(colour), shellRamp(band)];
  return solid(width, height, 0.17, (x, y) => {
    const zigzag = y - Math.abs((x % 8) - 4) - (height >> 1) + 4;
    return zigzag >= 0 && zigzag < 5 ? banded : plain;
  });
}

function backdrop(g: Graphics): void {
  paintPlanks(g, 0x702c1c);
  for (let y = 10; y < FOOT; y += PLANK) for (const x of [4, WIDTH - 7]) bevel(g, 0x685450, x, y, 3, 3);
  for (const [index, x] of [4, 17, 146, 159].entries()) stamp(g, egg(SHELLS[index + 1]), x, 176 + (index & 1) * 2);
  paintStraw(g, -8, 189, WIDTH + 16, 5);
  fill(g, OUTLINE, 0, FOOT, WIDTH, HEIGHT - FOOT);
}

function paintBigHammer(g: Graphics, x: number, y: number): void {
  fill(g, OUTLINE, x + 16, y + 11, 46, 9);
  gradient(g, 0xff8858, 0x982410, x + 16, y + 12, 45, 7);
  for (const [left, top, width, height] of [
    [2, 0, 16, 26],
    [0, 26, 20, 8],
  ]) {
    fill(g, OUTLINE, x + left, y + top, width, height);
    [0xb8c4d8, 0xf0f4ff, 0xb8c4d8, 0x94a0b8, 0x707c98, 0x58607c].forEach((colour, band) => {
      const from = Math.floor((band * (width - 2)) / 6);
      fill(g, colour, x + left + 1 + from, y + top + 1, width - 2 - from, height - 2);
    });
  }
}

function poster(g: Graphics): void {
  paintStraw(g, 20, 150, 136, 12);
  stamp(g, bigEgg(32, 42, SHELLS[2], SHELLS[0]), 22, 120);
  stamp(g, bigEgg(32, 42, SHELLS[1], SHELLS[5]), 122, 122);
  stamp(g, bigEgg(36, 46, SHELLS[3], SHELLS[4]), 90, 116);
  stamp(g, sprite(BONE, 3), 50, 104);
  // The broken egg is a whole one, drawn a column at a time below a jagged edge.
  const broken = bigEgg(44, 56, SHELLS[0], SHELLS[0]);
  for (let x = 0; x < 44; x++) {
    const edge = 132 + Math.abs((x % 12) - 6);
    g.setClip(46 + x, edge, 1, 40);
    stamp(g, broken, 46, 110);
    if (x > 0 && x < 43) fill(g, OUTLINE, 46 + x, edge, 1, 1);
  }
  g.setClip(0, 0, WIDTH, HEIGHT);
  paintStraw(g, 14, 160, 148, 13);
  paintBigHammer(g, 98, 78);
}

export function look(): Look {
  const bones = lettering("BONES", 0xffffff, 0xc8b488, OUTLINE);
  const eggs = lettering("in EGGS", 0xfff080, 0xf09020, OUTLINE);
  const [bone, whole] = [sprite(BONE), egg(SHELLS[2])];
  return {
    ink: 0xfff4dc,
    accent: 0xffd048,
    bar: 0xf8d060,
    barInk: 0x48200c,
    panel: 0x381c10,
    backdrop,
    poster,
    logo(g): void {
      [bones, eggs].forEach((word, line) => {
        stamp(g, word, MIDDLE - (word.getWidth() >> 1), line * 25 - 1);
      });
      stamp(g, bone, 16, 9);
      stamp(g, whole, WIDTH - 28, 8);
    },
  };
}
