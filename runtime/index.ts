/** `candybar`: the API that games are written against. */

export * from "./apis/bluetooth/index.ts";
export * from "./apis/files/index.ts";
export * from "./apis/lg/index.ts";
export * from "./apis/link/index.ts";
export * from "./apis/m3g/index.ts";
export * from "./apis/mascot/index.ts";
export * from "./apis/messaging/index.ts";
export * from "./apis/motorola/index.ts";
export * from "./apis/nokia/index.ts";
export * from "./apis/samsung/index.ts";
export * from "./apis/siemens/index.ts";
export * from "./parts/core.ts";
export * from "./parts/forms.ts";
export * from "./parts/game.ts";
export * from "./parts/io.ts";
export * from "./parts/java-calendar.ts";
export * from "./parts/java-collections.ts";
export * from "./parts/java-connections.ts";
export * from "./parts/java-floating.ts";
export * from "./parts/java-lang.ts";
export * from "./parts/java-language.ts";
export * from "./parts/java-math.ts";
export * from "./parts/java-monitors.ts";
export * from "./parts/java-text.ts";
export * from "./parts/media.ts";
export * from "./parts/timer.ts";
