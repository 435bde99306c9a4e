/** Guesses the screen that a suite was made for: from its manifest, else its name, else its images, else its code. */
import { u16be, u16le, u32be } from "./bytes.ts";
import { imageFormat } from "./image/decode.ts";
import type { Suite } from "./suite.ts";
import { unpack } from "./unpack.ts";

export interface ScreenSize {
  readonly width: number;
  readonly height: number;
}

const size = (width: number, height: number): ScreenSize => ({ width, height });

const PHONE = size(176, 208);
const QVGA = size(240, 320);

/** The screens that Java phones commonly had, from the smallest. */
export const SCREEN_SIZES: readonly ScreenSize[] = [
  size(96, 65),
  size(128, 128),
  size(128, 160),
  size(132, 176),
  PHONE,
  size(176, 220),
  // The emulator of Sun's early toolkits, which much freeware never left.
  size(180, 208),
  size(208, 208),
  QVGA,
  size(320, 240),
  size(240, 400),
  size(400, 240),
  size(352, 416),
  size(360, 640),
  size(640, 360),
  size(480, 800),
];

const SIZE_ATTRIBUTES = [
  "Nokia-MIDlet-Original-Display-Size",
  "Nokia-MIDlet-Target-Display-Size",
  "MIDlet-Display-Size",
  "MIDlet-ScreenSize",
  "MIDxlet-ScreenSize",
  "SEMC-Screen-Size",
  "LGE-MIDlet-TargetLCD",
];

/** Publishers named a build after a phone that it ran on. */
const MODELS: [models: string, screen: ScreenSize][] = [
  ["7650|3650|3660|6600|6630|6680|7610|n70|n72|n-?gage", PHONE],
  ["3410|3510i?|3530", size(96, 65)],
  ["3100|3200|3220|5140|6020|6100|6230|6610|7210|7250|s40v1", size(128, 128)],
  ["6101|6070|6111|5200|t610|t630|k500i?|k510i?", size(128, 160)],
  ["k700i?|k750i?|w800i?|w810i?|d500|e398", size(176, 220)],
  ["6230i|8800", size(208, 208)],
  ["5300|6131|6233|6280|6300|n73|n95|k790i?|k800i?|s40v3|qvga", QVGA],
  ["e61|e63|e71|e72", size(320, 240)],
  ["5800|5230|n97|s60v5", size(360, 640)],
];

/** Games left room for a status bar, or drew a band of their own under a background. */
const MIN_HEIGHT_SHARE = 0.85;

/** Art that was taken from a console is this wide, and lost only its edges on a phone. */
const CONSOLE_WIDTH = 256;
/** The bytecode that pushes a 16-bit constant. */
const SIPUSH = 0x11;

/** The size to run a suite at until the player says otherwise. A cartridge always has the phone's own. */
export function guessScreen(suite: Suite, fileName = suite.fileName): ScreenSize {
  if (suite.kind === "cart") return PHONE;
  const names = `${fileName.replace(/^.*[/\\]/, "")} ${suite.name}`;
  return fromManifest(suite) ?? fromName(names) ?? fromImages(suite) ?? fromCode(suite) ?? PHONE;
}

function fromManifest(suite: Suite): ScreenSize | undefined {
  return SIZE_ATTRIBUTES.map((name) => parse(suite.property(name) ?? "", /^\W*(\d+)\s*[,x*]\s*(\d+)/i)).find(Boolean);
}

function fromName(names: string): ScreenSize | undefined {
  const mentions = (word: string): boolean =>
    new RegExp(`(^|[^a-z\\d]|nokia|se|n)(${word})($|[^a-z\\d])`, "i").test(names);
  return (
    parse(names, /(?:^|\D)(\d{2,3})\s?[x×х*]\s?(\d{2,3})(?!\d)/i) ??
    SCREEN_SIZES.find(({ width, height }) => new RegExp(`(^|\\D)${width}[-_ ]?${height}(?!\\d)`).test(names)) ??
    MODELS.find(([models]) => mentions(models))?.[1]
  );
}

function parse(text: string, pattern: RegExp): ScreenSize | undefined {
  const [width, height] = pattern.exec(text)?.slice(1).map(Number) ?? [];
  return width >= 96 && width <= 1024 && height >= 64 && height <= 1024 ? size(width, height) : undefined;
}

/** Backgrounds and title screens are as wide as the screen, and about as high. The screen with most of them wins. */
function fromImages(suite: Suite): ScreenSize | undefined {
  const images: ScreenSize[] = [];
  for (const [name, bytes] of unpack({ ...suite, entries: suite.entries.filter((path) => !path.endsWith(".class")) })) {
    const image = name === suite.icon ? null : imageSize(bytes);
    if (image) images.push(image);
  }
  let best: ScreenSize | undefined;
  let bestScore = 0;
  for (const screen of SCREEN_SIZES) {
    const fits = images.filter(
      ({ width, height }) =>
        width === screen.width && height <= screen.height && height >= screen.height * MIN_HEIGHT_SHARE,
    );
    // A screen that is too small hides part of a game, while one too large only leaves a margin. 128x128 is also the
    // size of many a tile sheet. So a small screen is chosen only if no image looks like a picture for a larger one.
    const isOutgrown = images.some(({ width, height }) => width > screen.width && height > screen.height);
    if (screen.width < PHONE.width && isOutgrown) continue;
    const score = fits.reduce((sum, { height }) => sum + (height === screen.height ? 3 : 1) * screen.width, 0);
    if (score > bestScore) [best, bestScore] = [screen, score];
  }
  // Failing that, several pictures that are too wide for the phone and would suit the commonest screen of all.
  const pictures = images.filter(
    ({ width, height }) =>
      width > PHONE.width && width <= CONSOLE_WIDTH && height >= width * 0.75 && height <= QVGA.height,
  );
  return best ?? (pictures.length > 1 ? QVGA : undefined);
}

/** A game with no large pictures may still have its screen's sides written into its code. One use may be chance. */
function fromCode(suite: Suite): ScreenSize | undefined {
  const uses = new Map([PHONE.width, PHONE.height, QVGA.width, QVGA.height].map((side) => [side, 0]));
  for (const [, bytes] of unpack({ ...suite, entries: suite.entries.filter((path) => path.endsWith(".class")) })) {
    for (let at = bytes.indexOf(SIPUSH); at >= 0; at = bytes.indexOf(SIPUSH, at + 1)) {
      const value = u16be(bytes, at + 1);
      const count = uses.get(value);
      if (count !== undefined) uses.set(value, count + 1);
    }
  }
  const [narrow, short, wide, tall] = uses.values();
  return narrow + short === 0 && wide > 1 && tall > 1 ? QVGA : undefined;
}

/** The size in an image's header. */
function imageSize(bytes: Uint8Array): ScreenSize | null {
  const format = imageFormat(bytes);
  if (format === "png") return size(u32be(bytes, 16), u32be(bytes, 20));
  if (format === "gif") return size(u16le(bytes, 6), u16le(bytes, 8));
  if (format === "bmp") return size(u16le(bytes, 18), u16le(bytes, 22));
  if (format !== "jpeg") return null;
  for (let at = 2; bytes[at] === 0xff; at += 2 + u16be(bytes, at + 2)) {
    const isFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (isFrame) return size(u16be(bytes, at + 7), u16be(bytes, at + 5));
  }
  return null;
}
