/** The wrapped text of a field, and the way between places in the text and points on the screen. */
import { textFont } from "../theme.ts";
import { Paragraph } from "./paragraph.ts";

export class TextLines {
  readonly text: string;
  readonly room: number;
  readonly paragraph: Paragraph;
  /** The index at which each line starts. */
  private readonly $starts = [0];

  constructor(text: string, room: number) {
    this.text = text;
    this.room = room;
    // Every character keeps its index, which `wrap` would not promise for a CR or an unusual space.
    const plain = text.replace(/[^\S\n]/g, " ");
    this.paragraph = new Paragraph(plain, textFont());
    let at = 0;
    for (const line of this.paragraph.lines(room).slice(0, -1)) {
      at += line.length;
      while (plain[at] === " ") at++;
      if (plain[at] === "\n") at++;
      this.$starts.push(at);
    }
  }

  get count(): number {
    return this.$starts.length;
  }

  /** The line that an index is on, and how far along it in pixels. */
  locate(index: number): { line: number; x: number } {
    const line = this.$starts.filter((start) => start <= index).length - 1;
    return {
      line,
      x: Math.min(this.room, textFont().stringWidth(this.paragraph.text.slice(this.$starts[line], index))),
    };
  }

  /** The index nearest to a point on a line. */
  indexAt(line: number, x: number): number {
    const { text } = this.paragraph;
    const last = line + 1 < this.count ? this.$starts[line + 1] - 1 : text.length;
    let index = this.$starts[line];
    for (let left = 0; index < last; index++) {
      const width = textFont().charWidth(text[index]);
      if (x < left + width / 2) break;
      left += width;
    }
    return index;
  }
}
