/** Art that the solitary games share: the numbers in their cells, shaded solids, and the lettering of their logos. */
import { Image } from "candybar";
import { art, fill, LARGE, LEFT, mix, picture, WIDTH, write } from "../paint.ts";

/** The numbers 1 to 8, side by side. */
const SMALL_DIGITS = `
  ..##..|#####.|#####.|##.##.|######|.####.|######|.####.
  .###..|....##|....##|##.##.|##....|##....|....##|##..##
  ..##..|....##|....##|##.##.|#####.|#####.|...##.|##..##
  ..##..|.####.|.####.|######|....##|##..##|...##.|.####.
  ..##..|##....|....##|...##.|....##|##..##|..##..|##..##
  ..##..|##....|....##|...##.|....##|##..##|..##..|##..##
  .####.|######|#####.|...##.|#####.|.####.|..##..|.####.`;
const LARGE_DIGITS = `
  ...###..|.######.|#######.|...####.|########|..#####.|########|.######.
  ..####..|########|########|..#####.|########|.######.|########|########
  .#####..|##...###|.....###|.###.##.|###.....|###.....|.....###|###..###
  .#####..|.....###|.....###|###..##.|#######.|#######.|....###.|###..###
  ...###..|...####.|..#####.|##...##.|########|########|....###.|.######.
  ...###..|.#####..|..######|########|.....###|###..###|...###..|########
  ...###..|####....|.....###|########|.....###|###..###|...###..|###..###
  ...###..|###.....|.....###|....###.|##...###|###..###|..###...|###..###
  .#######|########|########|....###.|########|########|..###...|########
  .#######|########|#######.|....###.|.######.|.######.|..###...|.######.`;

/** A number from 1 to 8: 6x7 pixels, or 8x10 if large. */
export function numeral(number: number, colour: number, isLarge: boolean): Image {
  const rows = (isLarge ? LARGE_DIGITS : SMALL_DIGITS).trim().split(/\s+/);
  return art(rows.map((row) => row.split("|")[number - 1]).join(" "), { "#": colour });
}

/** An image with the colour that `colourAt` gives each pixel. Undefined is transparent. */
export function plot(width: number, height: number, colourAt: (x: number, y: number) => number | undefined): Image {
  const pixels = new Int32Array(width * height).map((_, at) => {
    const colour = colourAt(at % width, Math.floor(at / width));
    return colour === undefined ? 0 : 0xff000000 | colour;
  });
  return Image.createRGBImage(pixels, width, height, true);
}

/** The colour `share` of the way along a ramp, with a chequer where two of its colours meet. */
export function dither(ramp: readonly number[], share: number, x: number, y: number): number {
  const step = Math.floor(share * (ramp.length - 1) + ((x + y) & 1 ? 0.35 : 0.65));
  return ramp[Math.max(0, Math.min(ramp.length - 1, step))];
}

/**
 * A solid lit from the top left, with an outline in the first colour of its ramp, which runs from dark to light.
 * `taper` narrows the top: 0 gives a ball, and about 0.2 an egg.
 */
export function solid(
  width: number,
  height: number,
  taper: number,
  rampAt: (x: number, y: number) => readonly number[],
): Image {
  const place = (x: number, y: number): readonly [across: number, down: number, depth: number] => {
    const down = (2 * y + 1) / height - 1;
    const across = ((2 * x + 1) / width - 1) / (1 + taper * (down - taper));
    return [across, down, 1 - across * across - down * down];
  };
  const isOutside = (x: number, y: number): boolean => place(x, y)[2] <= 0;
  return plot(width, height, (x, y) => {
    if (isOutside(x, y)) return undefined;
    const [outline, ...ramp] = rampAt(x, y);
    if (isOutside(x - 1, y) || isOutside(x + 1, y) || isOutside(x, y - 1) || isOutside(x, y + 1)) return outline;
    const [across, down, depth] = place(x, y);
    const light = Math.max(0, 0.75 * Math.sqrt(depth) - 0.42 * across - 0.5 * down);
    return dither(ramp, light * light, x, y);
  });
}

const LETTER_HEIGHT = 15;
const MARGIN = 2;

/** A word in the phone's large type, doubled and smoothed, with a blend from `top` to `bottom` and an outline. */
export function lettering(word: string, top: number, bottom: number, outline: number): Image {
  const source = new Int32Array(WIDTH * LETTER_HEIGHT);
  picture(WIDTH, LETTER_HEIGHT, (g) => {
    fill(g, 0, 0, 0, WIDTH, LETTER_HEIGHT);
    write(g, word, 0, 0, 0xffffff, LARGE, LEFT);
  }).getRGB(source, 0, WIDTH, 0, 0, WIDTH, LETTER_HEIGHT);
  const isSet = (x: number, y: number): boolean => x >= 0 && (source[y * WIDTH + x] & 1) === 1;
  const isInk = (x: number, y: number): boolean => {
    const [column, row] = [(x - MARGIN) >> 1, y >> 1];
    // A quarter of an empty pixel is filled where it lies in the crook of a step.
    const [dx, dy] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1];
    return isSet(column, row) || (isSet(column + dx, row) && isSet(column, row + dy) && !isSet(column - dx, row - dy));
  };
  const columns = source.reduce((most, pixel, at) => (pixel & 1 ? Math.max(most, (at % WIDTH) + 1) : most), 0);
  return plot(2 * (columns + MARGIN), 2 * LETTER_HEIGHT + MARGIN, (x, y) => {
    if (isInk(x, y)) return isInk(x, y - 1) ? mix(top, bottom, Math.min(1, (y >> 1) / 13)) : 0xffffff;
    return [-1, 0, 1].some((dx) => [-3, -2, -1, 0, 1].some((dy) => isInk(x + dx, y + dy))) ? outline : undefined;
  });
}
