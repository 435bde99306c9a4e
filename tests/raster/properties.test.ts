/** Holds every fast path to the reference rasteriser, over clips, origins, colours and coordinates up to the int limits. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { DirectUtils } from "../../runtime/apis/nokia/direct-utils.ts";
import { Font } from "../../runtime/midp/lcdui/font.ts";
import { Graphics } from "../../runtime/midp/lcdui/graphics.ts";
import { Image } from "../../runtime/midp/lcdui/image.ts";
import { blend } from "../../runtime/raster/blend.ts";
import { Surface } from "../../runtime/raster/surface.ts";
import * as plain from "./reference.ts";

const WIDTH = 26;
const HEIGHT = 18;
const MAX = 2 ** 31 - 1;
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const mostly = (usual, ...rare) => fc.oneof({ arbitrary: usual, weight: 5 * rare.length }, ...rare);
const anyInt = fc.oneof(between(~MAX, MAX), fc.constantFrom(~MAX, -MAX, MAX, MAX - 1), between(-70_000, 70_000));
const coordinate = mostly(between(-6, 28), anyInt);
const size = mostly(between(-1, 34), anyInt);
const point = fc.tuple(coordinate, coordinate);
const colour = fc.oneof(between(~MAX, MAX), between(-0x1000000, -1));

/** A box of any size whose edge or corner still passes over the surface. */
const hugeBox = fc.tuple(between(40, MAX), between(40, MAX), between(0, 359)).map(([width, height, degrees]) => {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  return [13 - Math.round((width * (1 + cos)) / 2), 9 - Math.round((height * (1 + sin)) / 2), width, height];
});
const box = mostly(fc.tuple(coordinate, coordinate, size, size), hugeBox, hugeBox);
/** Two points, perhaps very far apart, with the surface between them. */
const hugeLine = fc.tuple(between(40 - MAX, MAX - 40), between(40 - MAX, MAX - 40), between(0, 30), between(0, 30));
const ends = fc.oneof(
  fc.tuple(point, point),
  hugeLine.map(([x, y, dx, dy]) => [
    [x, y],
    [dx - x, dy - y],
  ]),
);

const setting = fc.record({
  clip: fc.oneof(fc.constant([0, 0, WIDTH, HEIGHT]), fc.tuple(between(-4, 12), between(-4, 9), size, size)),
  origin: fc.oneof(fc.constant([0, 0]), point),
  argb: colour,
  seed: between(1, MAX),
  opaque: fc.boolean(),
});

/** Noise, with runs of equal pixels, and alphas that are often 0 or 255. */
function noise(count, seed, opaque) {
  let state = seed;
  return Int32Array.from({ length: count }, (_, i) => {
    if (i % 5 !== 0) state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 12345;
    const alpha = opaque ? 255 : [0, 255, state >>> 24][(state >>> 4) % 3];
    return (alpha << 24) | (state & 0xffffff);
  });
}

/**
 * `scene` gets the drawn values and gives the call and the reference shape. Both are in the surface's coordinates, and
 * `at` takes a point to the coordinates of the translated Graphics.
 */
function holds(arbitraries, scene, numRuns = 250) {
  const property = fc.property(setting, ...arbitraries, ({ clip, origin, argb, seed, opaque }, ...values) => {
    const before = { width: WIDTH, pixels: noise(WIDTH * HEIGHT, seed, opaque) };
    const surface = new Surface(WIDTH, HEIGHT).load(before.pixels, true);
    const g = new Graphics(surface);
    g.setClip(...clip);
    g.translate(...origin);
    const direct = DirectUtils.getDirectGraphics(g);
    direct.setARGBColor(argb);
    const at = (x, y) => [(x - origin[0]) | 0, (y - origin[1]) | 0];
    const shape = scene({ g, direct, at, before, argb, seed }, ...values);
    expect(surface.pixels.join()).toBe(plain.render(before, clip, argb, shape).join());
  });
  fc.assert(property, { numRuns });
}

test("blending rounds each channel to the nearest level", () => {
  fc.assert(
    fc.property(colour, colour, (a, b) => blend(a, b) === plain.over(a, b)),
    { numRuns: 5000 },
  );
});

test("filled rectangles", () => {
  holds([box], ({ g, at }, [x, y, width, height]) => {
    g.fillRect(...at(x, y), width, height);
    return plain.rectangle(x, y, width, height);
  });
});

test("outlined rectangles, solid and dotted", () => {
  holds([box, fc.boolean()], ({ g, at }, [left, top, width, height], dotted) => {
    g.setStrokeStyle(Number(dotted));
    g.drawRect(...at(left, top), width, height);
    const outline = plain.rectangleOutline(left, top, width, height);
    return (x, y) => outline(x, y) && !(dotted && (x - left + y - top) % 2);
  });
});

test("lines, solid and dotted", () => {
  holds(
    [ends, fc.boolean()],
    ({ g, at }, [from, to], dotted) => {
      g.setStrokeStyle(Number(dotted));
      g.drawLine(...at(...from), ...at(...to));
      return plain.line(...from, ...to, dotted);
    },
    600,
  );
});

test("triangles", () => {
  holds([ends, point], ({ g, at }, [a, b], c) => {
    g.fillTriangle(...at(...a), ...at(...b), ...at(...c));
    return plain.polygon([a, b, c]);
  });
});

test("polygons, which paint each pixel once", () => {
  holds([ends, fc.array(point, { maxLength: 4 }), between(0, 2)], ({ g, direct, at, argb }, first, rest, style) => {
    const corners = [...first, ...rest];
    const [xs, ys] = [0, 1].map((axis) => Int32Array.from(corners, (corner) => at(...corner)[axis]));
    g.setStrokeStyle(style >> 1);
    direct[style ? "drawPolygon" : "fillPolygon"](xs, 0, ys, 0, corners.length, argb);
    return style ? plain.polygonOutline(corners, style === 2) : plain.polygon(corners);
  });
});

test("rounded rectangles", () => {
  holds(
    [box, size, size, fc.boolean()],
    ({ g, at }, [x, y, width, height], arcWidth, arcHeight, filled) => {
      g[filled ? "fillRoundRect" : "drawRoundRect"](...at(x, y), width, height, arcWidth, arcHeight);
      return (filled ? plain.rounded : plain.roundedOutline)(x, y, width, height, arcWidth, arcHeight);
    },
    400,
  );
});

test("arcs", () => {
  const angle = fc.oneof(
    between(-400, 400),
    between(-9, 9).map((n) => 45 * n),
    anyInt,
  );
  holds(
    [box, angle, angle, fc.boolean()],
    ({ g, at }, [left, top, width, height], start, sweep, filled) => {
      g[filled ? "fillArc" : "drawArc"](...at(left, top), width, height, start, sweep);
      const ellipse = (filled ? plain.rounded : plain.roundedOutline)(left, top, width, height, width, height);
      const slice = plain.sector(left, top, width, height, filled ? 0 : 1, start, sweep);
      return (x, y) => ellipse(x, y) && slice(x, y);
    },
    600,
  );
});

/** An image's size, and a region of it that is often the whole. */
const regionOf = (width, height) =>
  fc.oneof(
    fc.constant([0, 0, width, height]),
    fc
      .tuple(between(0, width - 1), between(0, height - 1))
      .chain(([x, y]) => fc.tuple(fc.constant(x), fc.constant(y), between(1, width - x), between(1, height - y))),
  );
const sheet = fc
  .tuple(fc.oneof(between(1, 40), fc.constantFrom(WIDTH, 1030)), between(1, 20))
  .chain(([width, height]) => fc.tuple(fc.constant([width, height]), regionOf(Math.min(width, 40), height)));
const corner = mostly(point, fc.constant([0, 0]), fc.constant([0, 2]), fc.constant([0, 0]));

test("regions of opaque and translucent images, under every transform", () => {
  const transform = fc.oneof(fc.constant(0), between(0, 7));
  holds(
    [sheet, transform, corner, fc.boolean()],
    ({ g, at, seed }, [[width, height], part], how, [x, y], opaque) => {
      const pixels = noise(width * height, seed + 1, opaque);
      g.drawRegion(Image.createRGBImage(pixels, width, height, true), ...part, how, ...at(x, y), 0);
      return plain.picture(plain.transformed(plain.region({ pixels, width }, ...part), how), x, y);
    },
    800,
  );
});

test("arrays of pixels, with rows in either direction", () => {
  holds(
    [sheet, point, fc.boolean(), fc.boolean()],
    ({ g, at, seed }, [[width, height], part], [x, y], alpha, upward) => {
      const pixels = noise(width * height, seed + 1, false);
      const [left, top, columns, rows] = part;
      const first = (upward ? top + rows - 1 : top) * width + left;
      g.drawRGB(pixels, first, upward ? -width : width, ...at(x, y), columns, rows, alpha);
      const shown = plain.region({ pixels: pixels.map((argb) => argb | (alpha ? 0 : 0xff000000)), width }, ...part);
      return plain.picture(upward ? shown.reverse() : shown, x, y);
    },
  );
});

test("copies within a surface, overlapping or not", () => {
  holds([regionOf(WIDTH, HEIGHT), point], ({ g, at, before }, [left, top, width, height], [x, y]) => {
    g._surface.load(before.pixels, false);
    before.pixels = before.pixels.map((argb) => argb | 0xff000000);
    g.copyArea(...at(left, top), width, height, ...at(x, y), 0);
    return plain.picture(plain.region(before, left, top, width, height), x, y);
  });
});

test("text is the same pixels wherever it is, and however it is clipped", () => {
  const font = fc.tuple(fc.constantFrom(0, 32), between(0, 7), fc.constantFrom(0, 8, 16));
  const text = fc.string({ unit: fc.constantFrom(..."Wfj_@ ÅÿT/"), maxLength: 4 });
  // Neighbours may overlap, and then a translucent colour is blended twice.
  holds(
    [font, text, point],
    ({ g, at, argb }, [face, style, rank], whole, [left, top]) => {
      const string = argb >> 24 === -1 ? whole : whole.slice(0, 1);
      g.setFont(Font.getFont(face, style, rank));
      g.drawString(string, ...at(left, top), 0);
      const ink = new Set();
      let pen = left;
      for (const character of string) {
        const { points, advance } = g.getFont()._character(character).glyphs[0];
        for (let i = 0; i < points.length; i += 2) ink.add(`${pen + points[i]},${top + points[i + 1]}`);
        pen += advance;
      }
      return (x, y) => ink.has(`${x},${y}`);
    },
    400,
  );
});
