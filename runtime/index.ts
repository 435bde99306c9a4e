/** `candybar`: the API that games are written against. */
export * from "./midp/parts/core.ts";
export * from "./midp/parts/forms.ts";
export * from "./midp/parts/game.ts";
export * from "./midp/parts/io.ts";
export * from "./midp/parts/link.ts";
export * from "./midp/parts/media.ts";
export * from "./midp/parts/nokia.ts";
export * from "./midp/parts/timer.ts";
