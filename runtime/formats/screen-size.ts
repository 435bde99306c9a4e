/** The size of a screen, and the common ones. */

export interface ScreenSize {
  readonly width: number;
  readonly height: number;
}

const size = (width: number, height: number): ScreenSize => ({ width, height });

/** The screens that Java phones commonly had, from the smallest. */
export const SCREEN_SIZES: readonly ScreenSize[] = [
  size(96, 65),
  size(128, 128),
  size(128, 160),
  size(132, 176),
  size(176, 208),
  size(176, 220),
  // The emulator of Sun's early toolkits, which much freeware never left.
  size(180, 208),
  size(208, 208),
  size(240, 320),
  size(320, 240),
  size(240, 400),
  size(400, 240),
  size(352, 416),
  size(360, 640),
  size(640, 360),
  size(480, 800),
];
