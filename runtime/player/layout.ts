/** Chooses the phone's shape for a window, and the size of a game's picture in it. */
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
  /** Whether the toolbar and the legend fit beside the handset. */
  readonly roomy: boolean;
  /** CSS pixels to a game pixel. */
  readonly scale: number;
  /** CSS pixels to a unit of the handset's drawing, in which its display measures 176 by 208. */
  readonly unit: number;
}

/** The display, and the least room that the handset takes, in units. styles/handset.css draws to these. */
export const DISPLAY = { width: 176, height: 208 };
export const HANDSET = { tall: { width: 206, height: 324 }, wide: { width: 400, height: 244 } };

/** The room that thumb-sized keys take from a touch screen, and the toolbar and legend from a window, in CSS pixels. */
const THUMB_ROOM = { tall: 248, wide: 300 };
const SIDES_WIDTH = 400;
/** No touch phone has a window this small, and no keypad phone a larger one. */
const KEYPAD_PHONE = { short: 260, long: 340 };
/** Below this size an upright handset is hard to read, so it turns sideways if that makes it larger. */
const COMFORTABLE_UNIT = 1.7;
/** At its least height the handset's keypad is cramped, so it takes only this share of the size that would fit. */
const EASE = 0.9;

export function isKeypadPhone({ width, height }: ScreenSize): boolean {
  return Math.min(width, height) <= KEYPAD_PHONE.short && Math.max(width, height) <= KEYPAD_PHONE.long;
}

/**
 * `wanted` is a shape, or anything else to have one chosen. The picture fills its room, unless `exact` asks that each
 * of its pixels be whole device pixels. The handset's shape depends on the window alone, so no game turns it.
 */
export function chooseLayout(view: Viewport, screen: ScreenSize, wanted: string, exact: boolean): Layout {
  // The slack keeps an exact fit from being lost to rounding.
  const whole = (scale: number): number => Math.floor(scale * view.density + 1e-6) / view.density || scale;
  const fitting = (size: ScreenSize, width: number, height: number): number =>
    Math.min(width / size.width, height / size.height);

  const fill = (shape: Layout["shape"], width: number, height: number): Layout => {
    // However small the window, the keys leave the screen a third of it.
    const most = fitting(screen, Math.max(width, view.width / 3), Math.max(height, view.height / 3));
    const scale = exact ? whole(most) : most;
    return { shape, framed: false, roomy: false, scale, unit: Math.min(scale, 2) };
  };
  const unitFor = (shape: "tall" | "wide", width: number): number => {
    const most = fitting(HANDSET[shape], width, view.height);
    return Math.max(whole(most), most * EASE);
  };
  const frame = (shape: "tall" | "wide"): Layout => {
    const besideSides = unitFor(shape, view.width - SIDES_WIDTH);
    const alone = unitFor(shape, view.width);
    const roomy = besideSides >= Math.min(alone, COMFORTABLE_UNIT);
    const unit = roomy ? besideSides : alone;
    const most = unit * fitting(screen, DISPLAY.width, DISPLAY.height);
    return { shape, framed: true, roomy, scale: exact ? whole(most) : most, unit };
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
