/** Turns the places in a readable cartridge's stack traces into TypeScript files and lines. */
import { SourceMap, type SourceMapping } from "node:module";

/** The lines that `new Function` puts before a script. */
export const PROLOGUE_LINES = 2;
const SCRIPT_PLACE = /\bmain\.js:(\d+):(\d+)/;
const STACK_FRAME = /^\s+at |@.*:\d+$/;

/** The runtime's own frames are dropped from a trace that has any of the game's. */
export function traceWith(mapJson: string): (text: string) => string {
  const map = new SourceMap(JSON.parse(mapJson));
  const original = (place: string, line: string, column: string): string => {
    const entry: Partial<SourceMapping> = map.findEntry(Number(line) - 1 - PROLOGUE_LINES, Number(column) - 1);
    const { originalSource, originalLine = 0, originalColumn = 0 } = entry;
    return originalSource ? `${originalSource}:${originalLine + 1}:${originalColumn + 1}` : place;
  };
  return (text) => {
    if (!SCRIPT_PLACE.test(text)) return text;
    const lines = text.split("\n").filter((line) => SCRIPT_PLACE.test(line) || !STACK_FRAME.test(line));
    return lines.map((line) => line.replace(SCRIPT_PLACE, original)).join("\n");
  };
}
