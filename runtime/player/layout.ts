/** Chooses the phone's shape for a window, and a scale at which each of the game's pixels is whole device pixels. */
import type { ScreenSize } from "../formats/screen-size.ts";

export interface Viewport extends ScreenSize {
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  readonly touch: boolean;
}

export interface Layout {
  /** `tall` has the keys below the screen, `wide` beside it, and `bare` has none. */
  readonly shape: "tall" | "wide" | "bare";
  /** Whether the handset is drawn. Otherwise the screen and keys fill the window. */
  readonly framed: boolean;
  /** CSS pixels to a game pixel. */
  readonly scale: number;
  /** CSS pixels to a unit of the handset's drawing, in which its display measures 176 by 208. */
  readonly unit: number;
}

/** The display, and the least room that the handset takes, in units. styles/handset.css draws to these. */
export const DISPLAY = { width: 176, height: 208 };
export const HANDSET = { tall: { width: 206, height: 324 }, wide: { width: 400, height: 244 } };

/** The room that thumb-sized keys take from a touch screen, in CSS pixels. */
const THUMB_ROOM = { tall: 244, wide: 300 };
/** No touch phone has a window this small, and no keypad phone a larger one. */
const KEYPAD_PHONE = { short: 260, long: 340 };
/** Below this size an upright handset is hard to read, so it turns sideways if that makes it larger. */
const COMFORTABLE_UNIT = 1.75;

export function isKeypadPhone({ width, height }: ScreenSize): boolean {
  return Math.min(width, height) <= KEYPAD_PHONE.short && Math.max(width, height) <= KEYPAD_PHONE.long;
}

/** `wanted` is a shape, or anything else to have one chosen. */
export function chooseLayout(view: Viewport, screen: ScreenSize, wanted: string, stretch: boolean): Layout {
  const whole = (scale: number): number => {
    // The slack keeps an exact fit from being lost to rounding.
    const devicePixels = Math.floor(scale * view.density + 1e-6);
    return stretch || devicePixels < 1 ? scale : devicePixels / view.density;
  };
  const fill = (shape: Layout["shape"], width: number, height: number): Layout => {
    // However small the window, the keys leave the screen a third of it.
    const across = Math.max(width, view.width / 3) / screen.width;
    const scale = whole(Math.min(across, Math.max(height, view.height / 3) / screen.height));
    return { shape, framed: false, scale, unit: scale };
  };
  const frame = (shape: "tall" | "wide"): Layout => {
    const span = Math.max(screen.width / DISPLAY.width, screen.height / DISPLAY.height);
    const scale = whole(Math.min(view.width / HANDSET[shape].width, view.height / HANDSET[shape].height) / span);
    return { shape, framed: true, scale, unit: scale * span };
  };

  if (wanted === "tall" || wanted === "wide") return frame(wanted);
  if (wanted === "bare" || isKeypadPhone(view)) return fill("bare", view.width, view.height);
  if (view.touch) {
    return view.width > view.height
      ? fill("wide", view.width - THUMB_ROOM.wide, view.height)
      : fill("tall", view.width, view.height - THUMB_ROOM.tall);
  }
  const tall = frame("tall");
  const wide = frame("wide");
  return tall.unit < COMFORTABLE_UNIT && wide.unit > tall.unit ? wide : tall;
}
