/** What the page and the menu of games say to each other. The page honours these requests from the menu alone. */

/** The property that holds the games' names, as a JSON array. */
export const NAMES_PROPERTY = "Candybar-Games";

/** The property that holds the index of the game to start on. */
export const SELECTED_PROPERTY = "Candybar-Selected";

/** The property that holds a `Shelf`, as JSON. It is absent while the phone has only its own games. */
export const SHELF_PROPERTY = "Candybar-Shelf";

/** What the list shows of a library, besides names. */
export interface Shelf {
  /** How many builds each game has. */
  readonly builds?: readonly number[];
  /** How many of the first games are there because they were played lately. */
  readonly recent?: number;
  /** Whether the list opens with a row that finds a game. */
  readonly find?: boolean;
  /** The row to have at the top of the screen, if that leaves the selected one in view. */
  readonly top?: number;
}

/** The record store of icons: record `n + 1` is the PNG of game `n`, or is empty. */
export const ICON_STORE = "icons";

/** A request is `platformRequest("candybar:VERB/INDEX")`. `top` precedes another, if the list has scrolled. */
export type Verb = "play" | "options" | "add" | "settings" | "find" | "top";
