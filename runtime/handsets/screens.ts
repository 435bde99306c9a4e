/** Finds the area that a game paints, from its code and its images. */
import { SCREEN_SIZES, type ScreenSize } from "../formats/screen-size.ts";
import { DEFAULT_HANDSET, type Handset } from "../kernel/handset.ts";
import type { CountedSize } from "./evidence/sizes.ts";
import type { Evidence } from "./evidence.ts";

const QVGA = { width: 240, height: 320 };
/** Games left room for a status bar, or drew a band of their own under a background. */
const MIN_HEIGHT_SHARE = 0.85;
/** A build may carry art from the next larger build, and no larger. */
const MAX_SPARE_ART = 1.4;
/** Art that was taken from a console is this wide, and lost only its edges on a phone. */
const CONSOLE_WIDTH = 256;
/** Art for Siemens' first screens, which the same games showed on Nokia's, less five columns. */
const SHARED_ART = [
  { width: 101, height: 64 },
  { width: 101, height: 65 },
];

/** The sizes that a game for this handset may have been drawn for. */
export function canvasesOf({ width, height, fullHeight, plainHeight, keepsBars }: Handset): ScreenSize[] {
  const own = [height, fullHeight, keepsBars ? plainHeight : height].map((side) => ({ width, height: side }));
  if (width === 96) return [...own, ...SHARED_ART];
  if (width === 101 && height > 65) return [...own, SHARED_ART[1]];
  return width === 130 ? [...own, { width: 128, height: 128 }] : own;
}

/**
 * The area that a game was drawn for: one of the canvases of these handsets, or a common screen. With `isOpen`, nothing
 * else is known of the phone, so it takes more to be believed.
 */
export function paintedArea(evidence: Evidence, handsets: readonly Handset[], isOpen: boolean): ScreenSize | undefined {
  const { areas, images, packed, midp1 } = evidence;
  const canvases = handsets.flatMap(canvasesOf);
  const screens = isOpen ? SCREEN_SIZES : [...canvases, ...SCREEN_SIZES];
  // A screen that is too small hides part of a game, while one too large only leaves a margin. 128x128 is also the size
  // of many a tile sheet. So a small screen is believed only if no image looks like a picture for a larger one.
  const roomy = (screen: ScreenSize): boolean =>
    screen.width >= DEFAULT_HANDSET.width || !images.some((image) => exceeds(image, screen));
  // A game may fill a part of its screen again and again. So this is not believed against a much larger title picture.
  const title = isOpen ? fromImages(images, screens) : undefined;
  const repeated = areas.filter(({ width, count }) => count > 1 && (!title || title.width <= width * MAX_SPARE_ART));
  return (
    firstScreen(repeated, [...canvases, ...screens]) ??
    fromImages(images, isOpen ? screens.filter(roomy) : screens) ??
    firstScreen(areas, screens.filter(roomy)) ??
    (midp1 && images.length === 0 ? fromPacked(packed, canvases) : undefined) ??
    (isOpen && looksLarge(evidence) ? QVGA : undefined)
  );
}

export function isSame(a: ScreenSize, b: ScreenSize): boolean {
  return a.width === b.width && a.height === b.height;
}

function exceeds(a: ScreenSize, b: ScreenSize): boolean {
  return a.width > b.width && a.height > b.height;
}

/** The first size that is one of the screens. Where one is the top of a taller one, the taller is the screen. */
function firstScreen(sizes: readonly CountedSize[], screens: readonly ScreenSize[]): ScreenSize | undefined {
  const known = sizes.filter((size) => screens.some((screen) => isSame(size, screen)));
  const rivals = known.filter(({ width, count }) => width === known[0].width && 2 * count >= known[0].count);
  return rivals.sort((a, b) => b.height - a.height)[0];
}

/** A size that is found twice is no chance. Of several, the smaller may be a logo that was drawn for another build. */
function fromPacked(packed: readonly CountedSize[], canvases: readonly ScreenSize[]): ScreenSize | undefined {
  const repeated = packed.filter(({ count }) => count > 1).sort((a, b) => b.width - a.width);
  return firstScreen(repeated, canvases) ?? firstScreen(packed, canvases);
}

/** Backgrounds and title screens are as wide as the screen, and about as high. The screen with most of them wins. */
function fromImages(images: readonly CountedSize[], screens: readonly ScreenSize[]): ScreenSize | undefined {
  let best: ScreenSize | undefined;
  let bestScore = 0;
  for (const screen of screens) {
    const score = images
      .filter(({ width, height }) => width === screen.width && height >= screen.height * MIN_HEIGHT_SHARE)
      .filter(({ height }) => height <= screen.height)
      .reduce((sum, { height, count }) => sum + (height === screen.height ? 3 : 1) * count * screen.width, 0);
    if (score > bestScore) [best, bestScore] = [screen, score];
  }
  return best;
}

/** Several pictures that are too wide for the usual phone, or the sides of a larger screen written into the code. */
function looksLarge({ images, sides: [narrow, short, wide, tall] }: Evidence): boolean {
  const pictures = images
    .filter(({ width }) => width > DEFAULT_HANDSET.width && width <= CONSOLE_WIDTH)
    .filter(({ width, height }) => height >= width * 0.75 && height <= QVGA.height)
    .reduce((sum, { count }) => sum + count, 0);
  // One use of a number may be chance.
  return pictures > 1 || (narrow + short === 0 && wide > 1 && tall > 1);
}
