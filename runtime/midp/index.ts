/** `candybar`: the API that games are written against. */
export * from "./parts/core.ts";
export * from "./parts/forms.ts";
export * from "./parts/game.ts";
export * from "./parts/io.ts";
export * from "./parts/link.ts";
export * from "./parts/media.ts";
export * from "./parts/nokia.ts";
export * from "./parts/timer.ts";
