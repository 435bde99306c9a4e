/** The pictures of Minesweeper's cells, for any size of cell: deep water while covered, and a chart once swept. */
import type { Graphics, Image } from "candybar";
import { numeral } from "../kit/mines/artwork.ts";
import { FLAGGED, RIGHT_FLAG, STRUCK, WRONG_FLAG } from "../kit/mines/faces.ts";
import { COVERED, MINE } from "../kit/mines/field.ts";
import { art, bevel, fill, gradient, type Palette, picture, shade, stamp } from "../kit/paint.ts";

const WATER = 0x2f7fc4;
const SWEPT = 0xe9f0e4;
const NUMBER_COLOURS = [0x1850d8, 0x107828, 0xd82018, 0x302088, 0x882010, 0x087880, 0x181818, 0x606870];
/** Cells of this side and more take the large art. */
const LARGE_SIDE = 14;

const PALETTE: Palette = {
  k: 0x0c1220,
  d: 0x2c3648,
  m: 0x566478,
  l: 0x98a8bc,
  w: 0xffffff,
  r: 0xf03020,
  R: 0x981410,
  o: 0xff8860,
};

type Sizes = readonly [small: string, large: string];

export const MINE_ART: Sizes = [
  `....k....
   .k.kkk.k.
   ..kmddk..
   .kmwmddk.
   kkdmdddkk
   .kddddkk.
   ..kddkk..
   .k.kkk.k.
   ....k....`,
  `......r......
   ......k......
   ..r.kkkkk.r..
   ...kmmmddk...
   ..kmlwmdddk..
   ..kmwlmdddk..
   rkkmmmddddkkr
   ..kddddddkk..
   ..kdddddkkk..
   ...kddkkkk...
   ..r.kkkkk.r..
   ......k......
   ......r......`,
];

const BUOY_ART: Sizes = [
  `.kRR....
   .krrrR..
   .krrrrrR
   .krrRR..
   .kRR....
   .k......
   kkkk....
   kkkkk...`,
  `...kRRR.....
   ...koorRRR..
   ...korrrrrRR
   ...krrrrrRR.
   ...krrRRR...
   ...kRR......
   ...k........
   ..kkk.......
   .kwwlk......
   krrrRRk.....
   kwwllmk.....
   .kkkkk......`,
];

const CROSS_ART: Sizes = [
  "rr....rr rrr..rrr .rrrrrr. ..rrrr.. ..rrrr.. .rrrrrr. rrr..rrr rr....rr",
  `rr........rr rrr......rrr .rrr....rrr. ..rrr..rrr.. ...rrrrrr... ....rrrr....
   ....rrrr.... ...rrrrrr... ..rrr..rrr.. .rrr....rrr. rrr......rrr rr........rr`,
];

export function sprite(rows: string): Image {
  return art(rows, PALETTE);
}

export class Tiles {
  readonly side: number;
  readonly #pictures = new Map<number, Image>();

  constructor(side: number) {
    this.side = side;
  }

  get(face: number): Image {
    const tile = this.#pictures.get(face) ?? picture(this.side, this.side, (g) => this.#paint(g, face));
    this.#pictures.set(face, tile);
    return tile;
  }

  #paint(g: Graphics, face: number): void {
    const { side } = this;
    const isLarge = side >= LARGE_SIDE;
    const centre = (image: Image): void =>
      stamp(g, image, (side - image.getWidth()) >> 1, (side - image.getHeight()) >> 1);
    const add = (sizes: Sizes): void => centre(sprite(sizes[Number(isLarge)]));
    if (face === COVERED) this.#paintRaised(g, WATER);
    else if (face === FLAGGED) this.#paintRaised(g, 0xf0c858);
    else if (face === RIGHT_FLAG) this.#paintRaised(g, 0x58c070);
    else {
      fill(g, 0xa4bcc4, 0, 0, side, side);
      fill(g, face === STRUCK ? 0xff5030 : SWEPT, 0, 0, side - 1, side - 1);
    }
    if (face === STRUCK && isLarge) {
      g.setColor(0xffe060);
      g.fillArc(0, 0, side - 1, side - 1, 0, 360);
    }
    if (face > 0 && face < MINE) centre(numeral(face, NUMBER_COLOURS[face - 1], isLarge));
    if (face === MINE || face === STRUCK || face === RIGHT_FLAG) add(MINE_ART);
    if (face === FLAGGED) add(BUOY_ART);
    if (face === WRONG_FLAG) add(CROSS_ART);
  }

  #paintRaised(g: Graphics, colour: number): void {
    const { side } = this;
    bevel(g, colour, 0, 0, side, side);
    gradient(g, shade(colour, 0.18), shade(colour, -0.12), 1, 1, side - 2, side - 2);
    if (colour !== WATER || side < LARGE_SIDE) return;
    stamp(g, art(".##.... #..#..# ....##.", { "#": shade(colour, 0.25) }), (side - 7) >> 1, (side - 3) >> 1);
  }
}
