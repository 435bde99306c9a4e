/** What the page and the menu of games say to each other. The page honours these requests from the menu alone. */

/** The property that holds the games' names, as a JSON array. */
export const NAMES_PROPERTY = "Candybar-Games";

/** The property that holds the index of the game to start on. */
export const SELECTED_PROPERTY = "Candybar-Selected";

/** The record store of icons: record `n + 1` is the PNG of game `n`, or is empty. */
export const ICON_STORE = "icons";

/** A request is `platformRequest("candybar:VERB/INDEX")`. */
export type Verb = "play" | "options" | "add" | "settings";
