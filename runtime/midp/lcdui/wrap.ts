/** Breaks text into lines that fit a width. */
import type { Font } from "./font.ts";

/** From here on are the scripts that are written without spaces, where a line may break anywhere. */
const FIRST_IDEOGRAPH = "\u2e80";

/** Breaks at line ends, then at spaces, and inside a word only if it fills a whole line. */
export function wrap(text: string, font: Font, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.replace(/\t/g, " ").split(/\r\n?|\n/)) {
    let start = 0;
    let lastBreak = 0;
    let used = 0;
    for (let i = 0; i < paragraph.length; i++) {
      const char = paragraph[i];
      if (char >= FIRST_IDEOGRAPH) lastBreak = i;
      used += font.stringWidth(char);
      if (char === " ") lastBreak = i + 1;
      else if (used > width && i > start) {
        const end = lastBreak > start ? lastBreak : i;
        lines.push(paragraph.slice(start, end).trimEnd());
        start = end;
        used = font.stringWidth(paragraph.slice(start, i + 1));
      }
    }
    lines.push(paragraph.slice(start));
  }
  return lines;
}
