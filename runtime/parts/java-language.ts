/** The part for what ported code needs of Java's language. */
export * from "../java/language/index.ts";
export { paceRepaint } from "../midp/lcdui/repaint-loop.ts";
