/** Every shortcut must give the pixels and the cost of the plain code. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { Font } from "../../runtime/midp/lcdui/font.ts";
import { Graphics } from "../../runtime/midp/lcdui/graphics.ts";
import { drawArgb, drawSurface } from "../../runtime/raster/blit.ts";
import { blendInline, fillByCopying } from "../../runtime/raster/fast/interpreted.ts";
import { layOut } from "../../runtime/raster/fast/layouts.ts";
import { stepLine } from "../../runtime/raster/fast/lines.ts";
import { stamp } from "../../runtime/raster/fast/stamps.ts";
import { drawStrips } from "../../runtime/raster/fast/strips.ts";
import { vectorBlend } from "../../runtime/raster/fast/vector-blend.ts";
import { drawLine } from "../../runtime/raster/line.ts";
import { Pen } from "../../runtime/raster/pen.ts";
import { shortcuts } from "../../runtime/raster/shortcuts.ts";
import { Surface } from "../../runtime/raster/surface.ts";
import { work } from "../../runtime/raster/work.ts";

const int = (min, max) => fc.noBias(fc.integer({ min, max }));
const clip = fc.tuple(int(0, 12), int(0, 12), int(30, 48), int(30, 40));

/** Pixels in runs of one alpha, most of them opaque or clear. */
function noise(count, seed, alphas, meanRun = 5) {
  const next = () => {
    seed = (Math.imul(seed, 1103515245) + 12345) | 0;
    return seed >>> 8;
  };
  let alpha = 255;
  return Int32Array.from({ length: count }, () => {
    if (next() % meanRun === 0) alpha = alphas?.[next() % alphas.length] ?? next() & 255;
    return (alpha << 24) | next();
  });
}

/** Draws with only these shortcuts, and says how often they took the work. */
function drawn(using, edges, draw, translucentTarget = false) {
  const before = { ...shortcuts };
  let taken = 0;
  const count = (result) => {
    if (result) taken++;
    return result;
  };
  const counting = Object.entries(using).map(([name, way]) => [name, (...args) => count(way(...args))]);
  Object.assign(
    shortcuts,
    { stamp: undefined, argb: undefined, fill: undefined, layOut: undefined, line: undefined },
    Object.fromEntries(counting),
  );
  const pen = new Pen(new Surface(48, 40).load(noise(48 * 40, 7), translucentTarget));
  pen.clip.set(...edges);
  work.done = 0;
  draw(pen);
  Object.assign(shortcuts, before);
  return { taken, result: [pen.surface.rgba.join(), work.done, pen.surface.text()] };
}

function expectSame(using, cases, draw) {
  let taken = 0;
  fc.assert(
    fc.property(clip, fc.boolean(), cases, (edges, translucentTarget, values) => {
      const fast = drawn(using, edges, (pen) => draw(pen, ...values), translucentTarget);
      expect(fast.result).toEqual(drawn({}, edges, (pen) => draw(pen, ...values), translucentTarget).result);
      taken += fast.taken;
    }),
  );
  expect(taken).toBeGreaterThan(10);
}

test("a stamp, under every transform and clip", () => {
  const cases = fc.tuple(
    fc.integer(),
    fc.boolean(),
    int(0, 5),
    int(0, 5),
    int(1, 15),
    int(1, 12),
    int(-8, 44),
    int(-8, 36),
  );
  expectSame({ stamp }, cases, (pen, seed, translucent, left, top, width, height, x, y) => {
    const sheet = new Surface(20, 18).load(noise(20 * 18, seed, [255, 255, 0, 0, 90]), translucent);
    sheet.freeze(true);
    for (let i = 0; i < 32; i++) drawSurface(pen, sheet, left, top, width, height, i & 7, x + (i >> 4), y + (i >> 4));
    for (let i = 0; i < 32; i++) drawSurface(pen, sheet, left, top, width, height, i >> 2, x, y);
  });
});

test("strips, for any piece of a picture that slides", () => {
  const cases = fc.tuple(fc.integer(), int(0, 20), int(0, 5), int(24, 60), int(1, 12), int(-20, 10), int(-8, 36));
  expectSame({ stamp: drawStrips }, cases, (pen, seed, left, top, width, height, x, y) => {
    const sheet = new Surface(80, 18).load(noise(80 * 18, seed, [255, 255, 0, 0, 90], 14), true);
    sheet.freeze(true);
    for (let i = 0; i < 16; i++) drawSurface(pen, sheet, left, top, width, height, i < 8 ? i : 0, x + i, y + (i >> 2));
  });
});

test("a line, in every direction and under every clip", () => {
  const end = int(-10, 55);
  const ends = fc.array(fc.tuple(end, end, end, end), { minLength: 20 });
  expectSame({ line: stepLine }, fc.tuple(ends), (pen, lines) => {
    for (const line of lines) {
      pen.colour += 0x10203;
      drawLine(pen, ...line);
    }
  });
});

test.for([
  ["a stamp", stamp],
  ["strips", drawStrips],
])("%s of a surface that has been drawn on again is forgotten", ([, way]) => {
  expectSame({ stamp: way }, fc.tuple(fc.integer()), (pen, seed) => {
    const sheet = new Surface(30, 9).load(noise(270, seed, [255, 0], 14), true);
    for (const frozen of [true, false, true]) {
      sheet.freeze(false);
      sheet.load(noise(270, ++seed, [255, 0], 14), true).freeze(frozen);
      for (let i = 0; i < 5; i++) drawSurface(pen, sheet, 0, 0, 30, 9, 0, 8, 15);
    }
  });
});

test.for([
  ["SIMD", vectorBlend()],
  ["the written-out loop", blendInline],
])("a game's own pixels, by %s", ([, argb]) => {
  const cases = fc.tuple(
    fc.integer(),
    fc.boolean(),
    int(25, 50),
    int(25, 45),
    int(-5, 10),
    int(-5, 10),
    fc.constantFrom(0, 50, 53, -50),
  );
  expectSame({ argb }, cases, (pen, seed, translucent, width, height, x, y, stride) => {
    drawArgb(pen, noise(2500, seed), stride < 0 ? 2400 : 3, stride, width, height, x, y, translucent);
  });
});

test("a rectangle, by copying a row", () => {
  expectSame(
    { fill: fillByCopying },
    fc.tuple(fc.integer(), int(-5, 40), int(-5, 40), int(0, 50), int(0, 30)),
    (pen, colour, ...box) => {
      pen.argb = colour | 0xff000000;
      pen.fill(...box);
    },
  );
});

test("a string that is drawn again", () => {
  const text = fc.string({ minLength: 3, maxLength: 6, unit: "grapheme-ascii" });
  expectSame({ layOut }, fc.tuple(text, int(0, 7), int(-5, 20), int(-5, 25)), (pen, string, style, x, y) => {
    const g = new Graphics(pen.surface);
    g._pen.clip.copy(pen.clip);
    g.setFont(Font.getFont(0, style, Font.SIZE_SMALL));
    for (let i = 0; i < 3; i++) g.drawString(string, x + i, y + 2 * i, 0);
  });
});
