import fc from "fast-check";
import { expect, test } from "vitest";
import { SCREEN_SIZES } from "../../runtime/formats/screen-size.ts";
import { chooseLayout, HANDSET } from "../../runtime/player/layout.ts";

const PHONE = { width: 176, height: 208 };

test.each([
  ["a laptop", 1280, 720, 1, false, "tall", true, 2],
  ["a large monitor", 2560, 1300, 1, false, "tall", true, 4],
  ["a low window", 1200, 560, 1, false, "wide", true, 2],
  ["an upright touch phone", 390, 750, 3, true, "tall", false, 2],
  ["a sideways touch phone", 750, 340, 2, true, "wide", false, 1.5],
  ["a keypad phone", 240, 320, 1, false, "bare", false, 1],
  ["a sideways keypad phone", 320, 240, 1, true, "bare", false, 1],
])("%s gets its layout", (_, width, height, density, touch, shape, framed, scale) => {
  expect(chooseLayout({ width, height, density, touch }, PHONE, "auto", false)).toMatchObject({ shape, framed, scale });
});

test("stretching fills a keypad phone's width", () => {
  const { scale } = chooseLayout({ width: 240, height: 320, density: 1, touch: false }, PHONE, "auto", true);
  expect(scale * 176).toBeCloseTo(240);
});

test("in any window the phone fits, and a game's pixel is whole device pixels unless it must shrink", () => {
  const view = fc.record({
    width: fc.integer({ min: 200, max: 4000 }),
    height: fc.integer({ min: 200, max: 2400 }),
    density: fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 2.625, 3),
    touch: fc.boolean(),
  });
  fc.assert(
    fc.property(
      view,
      fc.constantFrom(...SCREEN_SIZES),
      fc.constantFrom("auto", "tall", "wide", "bare"),
      (view, screen, wanted) => {
        const { shape, framed, scale, unit } = chooseLayout(view, screen, wanted, false);
        const devicePixels = scale * view.density;
        expect(devicePixels).toBeGreaterThan(0);
        if (devicePixels >= 1) expect(devicePixels).toBeCloseTo(Math.round(devicePixels));
        const [size, factor] = framed ? [HANDSET[shape], unit] : [screen, scale];
        expect(size.width * factor).toBeLessThan(view.width + 0.01);
        expect(size.height * factor).toBeLessThan(view.height + 0.01);
      },
    ),
    { numRuns: 1000 },
  );
});
