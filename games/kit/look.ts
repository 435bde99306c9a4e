/** What makes the shared menus and pages look like one game's own. */
import type { Graphics } from "candybar";

export const LOGO_HEIGHT = 56;

/** How the menus and pages of one game look. */
export interface Look {
  /** Text, on the backdrop and on `panel`. */
  readonly ink: number;
  /** Headings, arrows and edges. */
  readonly accent: number;
  /** The selected row of a menu, and its text. */
  readonly bar: number;
  readonly barInk: number;
  /** Behind pages, results and the soft keys' labels. */
  readonly panel: number;
  /** Paints the whole screen behind the menus. It is called once. */
  backdrop(g: Graphics): void;
  /** Paints the game's name across the screen, from y = 0 to `LOGO_HEIGHT`. */
  logo(g: Graphics): void;
  /** Paints the splash screen's picture, from y = 76 to 192, under the logo. */
  poster(g: Graphics): void;
}
