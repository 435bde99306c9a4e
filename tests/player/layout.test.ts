import fc from "fast-check";
import { expect, test } from "vitest";
import { SCREEN_SIZES } from "../../runtime/formats/screen-size.ts";
import { chooseLayout, HANDSET } from "../../runtime/player/layout.ts";

const PHONE = { width: 176, height: 208 };

const QVGA = { width: 240, height: 320 };

test.each([
  ["a laptop", 1280, 720, 1, false, "tall", true, 2],
  ["a large monitor", 2560, 1300, 1, false, "tall", true, 4],
  ["a low window", 1200, 560, 1, false, "wide", true, 2],
  ["an upright touch phone", 390, 750, 3, true, "tall", false, 390 / 176],
  ["a sideways touch phone", 750, 340, 2, true, "wide", false, 340 / 208],
  ["a keypad phone", 240, 320, 1, false, "bare", false, 240 / 176],
  ["a sideways keypad phone", 320, 240, 1, true, "bare", false, 240 / 208],
])("%s gets its layout", (_, width, height, density, touch, shape, framed, scale) => {
  expect(chooseLayout({ width, height, density, touch }, PHONE, "auto", false)).toMatchObject({ shape, framed, scale });
});

test.each([
  [360, 560, 312],
  [844, 310, 310],
])("in %dx%d at density 2, a 240x320 game is %d high, or 160 in whole pixels", (width, height, high) => {
  const view = { width, height, density: 2, touch: true };
  expect([false, true].map((exact) => chooseLayout(view, QVGA, "auto", exact).scale * 320)).toEqual([high, 160]);
});

test("no game turns the handset, resizes it, or takes the toolbar away", () => {
  const view = { width: 1280, height: 800, density: 1, touch: false };
  const { unit } = chooseLayout(view, PHONE, "auto", false);
  for (const screen of SCREEN_SIZES)
    expect(chooseLayout(view, screen, "auto", false)).toMatchObject({ shape: "tall", roomy: true, unit });
});

test("in any window the phone fits, and whole pixels are whole unless they must shrink", () => {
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
        const { shape, framed, scale, unit } = chooseLayout(view, screen, wanted, true);
        expect(chooseLayout(view, screen, wanted, false).scale).toBeGreaterThan(scale - 1e-5);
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
