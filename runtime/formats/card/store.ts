/** Where a game's memory card is kept: in one record store, which has a quota of its own. */

/** U+FFFF is no character of Unicode, so no game means this name. The number is the version of the format. */
export const CARD_STORE = "\uffffMemory card 1";
export const CARD_BYTES = 8 * 1024 * 1024;
