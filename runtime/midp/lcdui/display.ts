/** javax.microedition.lcdui.Display. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { Runnable } from "../../kernel/task.ts";
import type { MIDlet } from "../midlet/midlet.ts";
import { Alert } from "./alert.ts";
import { currentSetup } from "./current-setup.ts";
import type { Displayable } from "./displayable.ts";
import { Graphics } from "./graphics.ts";
import { stage } from "./stage.ts";
import { COLORS } from "./theme.ts";

/** In the order of the `COLOR_` constants. */
const THEME_COLORS = [
  COLORS.background,
  COLORS.foreground,
  COLORS.highlight,
  COLORS.highlightText,
  COLORS.border,
  COLORS.highlight,
];
const ELEMENT_IMAGE_SIZE = 16;
const ALERT_IMAGE_SIZE = 64;

/** What `setCurrentItem` needs of an Item. */
export interface Focusable {
  /** @internal Takes the focus and returns its Form. Throws IllegalStateException if it is in none. */
  _takeFocus(): Displayable;
}

/** The phone's display. It shows one Displayable at a time. */
export class Display extends JavaObject {
  /** For `getBestImageWidth` and `getBestImageHeight`: an image in a List. */
  static readonly LIST_ELEMENT = 1;
  /** For `getBestImageWidth` and `getBestImageHeight`: an image in a ChoiceGroup. */
  static readonly CHOICE_GROUP_ELEMENT = 2;
  /** For `getBestImageWidth` and `getBestImageHeight`: an image in an Alert. */
  static readonly ALERT = 3;
  /** For `getColor`: a screen's background. */
  static readonly COLOR_BACKGROUND = 0;
  /** For `getColor`: text. */
  static readonly COLOR_FOREGROUND = 1;
  /** For `getColor`: the background of what has the focus. */
  static readonly COLOR_HIGHLIGHTED_BACKGROUND = 2;
  /** For `getColor`: text that has the focus. */
  static readonly COLOR_HIGHLIGHTED_FOREGROUND = 3;
  /** For `getColor`: a border. */
  static readonly COLOR_BORDER = 4;
  /** For `getColor`: the border of what has the focus. */
  static readonly COLOR_HIGHLIGHTED_BORDER = 5;

  /** @internal */
  static readonly _own = perPhone(() => new Display());

  private constructor() {
    super();
  }

  /** The MIDlet's display. It is the same object every time. */
  static getDisplay(midlet: MIDlet): Display {
    notNull(midlet, "midlet");
    return Display._own();
  }

  /** What was last made current, or null. Its `isShown` says whether it has appeared. */
  getCurrent(): Displayable | null {
    return stage().wanted;
  }

  /** Shows a screen soon after this returns. An Alert goes on to `next`, or else back to the screen before it. */
  setCurrent(displayable: Displayable | null): void;
  setCurrent(alert: Alert, next: Displayable): void;
  setCurrent(displayable: Displayable | null, next?: Displayable): void {
    const { wanted, visible } = stage();
    if (next !== undefined) {
      notNull(displayable, "alert");
      checkArgument(!(notNull(next, "next") instanceof Alert), "An Alert cannot follow an Alert");
    }
    // Null asks for the background, which this phone does not have.
    if (!displayable) return;
    if (displayable instanceof Alert) {
      displayable._next = next ?? (wanted instanceof Alert ? wanted._next : wanted);
      if (displayable === visible) displayable._restart();
    }
    displayable._invalidate();
    stage().show(displayable);
  }

  /** Shows the Form that holds an item, with the focus on it. */
  setCurrentItem(item: Focusable): void {
    this.setCurrent(notNull(item, "item")._takeFocus());
  }

  /** Runs `runnable` on the event thread, after the repaints that are pending. */
  callSerially(runnable: Runnable): void {
    stage().callSerially(notNull(runnable, "runnable"));
  }

  /** Vibrates for `ms` where the device can. 0 stops it. While the game is paused, it does nothing and gives false. */
  vibrate(ms: number): boolean {
    checkArgument(ms >= 0, "The duration is negative");
    if (!stage().foreground) return false;
    Phone.current.host.device({ type: "vibrate", ms });
    return true;
  }

  /** Returns false: the backlight does not flash. */
  flashBacklight(ms: number): boolean {
    checkArgument(ms >= 0, "The duration is negative");
    return false;
  }

  /** False on a monochrome handset. */
  isColor(): boolean {
    return this.numColors() > 2;
  }

  /** How many colours the handset has. Only a monochrome one shows fewer than a game draws. */
  numColors(): number {
    return 1 << currentSetup().handset.bitsPerPixel;
  }

  /** Eight bits of alpha. */
  numAlphaLevels(): number {
    return 256;
  }

  /** A colour of the phone's theme, by one of the `COLOR_` constants. */
  getColor(specifier: number): number {
    checkArgument(specifier in THEME_COLORS, "Unknown colour specifier");
    return THEME_COLORS[specifier];
  }

  /** The stroke of the theme's borders: always SOLID. */
  getBorderStyle(_highlighted: boolean): number {
    return Graphics.SOLID;
  }

  /** The best width for an image in a list, a choice group or an alert. */
  getBestImageWidth(imageType: number): number {
    checkArgument(imageType >= Display.LIST_ELEMENT && imageType <= Display.ALERT, "Unknown image type");
    return imageType === Display.ALERT ? ALERT_IMAGE_SIZE : ELEMENT_IMAGE_SIZE;
  }

  /** The best height for an image in a list, a choice group or an alert. */
  getBestImageHeight(imageType: number): number {
    return this.getBestImageWidth(imageType);
  }
}
