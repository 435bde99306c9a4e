/**
 * The strings on a surface. Drawing only notes where a string went. Whether it is still there is read from the pixels
 * when someone asks, so other drawing pays nothing, and it makes no difference what painted over it.
 */
import { Clip } from "./clip.ts";
import type { Surface } from "./surface.ts";
import { TextRun } from "./text-run.ts";

/** The log is swept when it has this many notes more than twice those that survived the last sweep. */
const SLACK = 128;
/** The same, for a log that is about to be copied. */
const COPY_SLACK = 8;
const SLOTS = 1024;
/** Of a long string, about this many characters are looked at. */
const PROBES = 8;
/** Strings whose tops differ by no more than this are on one line, as a shadow or an outline is. */
const SAME_LINE = 3;

/** The stamp of a string that a later one has taken the place of. */
const REPLACED = 0;

let clock = REPLACED;

export class Note {
  readonly run = new TextRun();
  /** The part of the surface that the string could reach. */
  readonly clip = new Clip();
  x = 0;
  y = 0;
  colour = 0;
  /** Larger for a later string. */
  stamp = 0;
  /** A space was drawn by itself just before. */
  spaced = false;
  /** Set by a sweep: the columns from the first ink to the last. */
  left = 0;
  right = 0;
  /** Set for reading: the top of the highest string on its line. */
  line = 0;
}

const moved = /* @__PURE__ */ new Clip();

export class TextLog {
  private readonly $surface: Surface;
  /** Those from `$count` on are spare. */
  private readonly $notes: Note[] = [];
  /** Finds the note at a position, so that a string drawn in every frame keeps one. A miss only costs a duplicate. */
  private readonly $slots = new Int32Array(SLOTS);
  private $count = 0;
  private $limit = SLACK;
  private $spaced = false;

  constructor(surface: Surface) {
    this.$surface = surface;
  }

  add(run: TextRun, x: number, y: number, colour: number, clip: Clip): void {
    const space = run.length === 1 && run.codes[0] === 32;
    if (!space && run.length > 0) {
      if (this.$count >= this.$limit) this.$sweep();
      this.$put(run, x, y, colour, clip, ++clock).spaced = this.$spaced;
    }
    this.$spaced = space;
  }

  /** Follows a copy of pixels, which moved by (dx, dy) into `area` of the target. */
  copyTo(target: Surface, area: Clip, dx: number, dy: number): void {
    if (this.$count === 0) return;
    const log = target.openLog();
    // A buffer with moving text is copied in every frame, and would pass on all the places where the text has been.
    if (log !== this && this.$count > this.$limit - SLACK + COPY_SLACK) this.$sweep();
    for (let i = 0, count = this.$count; i < count; i++) {
      const { run, x, y, colour, clip, stamp, spaced } = this.$notes[i];
      moved.copy(area).intersect(clip.left + dx, clip.top + dy, clip.right + dx, clip.bottom + dy);
      if (moved.intersect(x + dx, y + dy, x + dx + run.width, y + dy + run.height).empty) continue;
      log.$put(run, x + dx, y + dy, colour, moved, stamp, log === this).spaced = spaced;
    }
    if (log.$count >= log.$limit) log.$sweep();
  }

  /** Follows a change of every pixel's colour. */
  recolour(change: (colour: number) => number): void {
    for (const note of this.$notes) note.colour = change(note.colour);
  }

  /** The notes that can still be read, in the order in which they were drawn. */
  notes(): Note[] {
    this.$sweep();
    return this.$notes.slice(0, this.$count).sort((a, b) => a.stamp - b.stamp);
  }

  /** The strings that can still be read, in reading order. Characters drawn one by one are joined again. */
  read(): string[] {
    this.$sweep();
    const notes = this.$notes.slice(0, this.$count);
    let line = -Infinity;
    for (const note of notes) {
      if (note.y > line + SAME_LINE) line = note.y;
      note.line = line;
    }
    notes.sort((a, b) => a.line - b.line || a.x - b.x);
    const strings: string[] = [];
    notes.forEach((note, i) => {
      const joint = i > 0 ? jointOf(notes[i - 1], note) : null;
      strings.push(joint === null ? `${note.run}` : `${strings.pop()}${joint}${note.run}`);
    });
    return strings;
  }

  /** `append` leaves every note as it is, for a copy within one surface. */
  private $put(run: TextRun, x: number, y: number, colour: number, clip: Clip, stamp: number, append = false): Note {
    const slot = slotOf(x, y);
    const index = this.$slots[slot];
    let note = this.$notes[index];
    const known = !append && index < this.$count && note.x === x && note.y === y;
    if (!known) {
      this.$slots[slot] = this.$count;
      this.$notes[this.$count] ??= new Note();
      note = this.$notes[this.$count++];
    }
    const reach = note.clip;
    if (note.run.copy(run) && known && note.colour === colour) {
      // A partial repaint draws the same string under a smaller clip.
      reach.set(
        Math.min(reach.left, clip.left),
        Math.min(reach.top, clip.top),
        Math.max(reach.right, clip.right),
        Math.max(reach.bottom, clip.bottom),
      );
    } else reach.copy(clip);
    note.x = x;
    note.y = y;
    note.colour = colour;
    note.stamp = stamp;
    return note;
  }

  /** Drops what was painted over or replaced, and sorts the rest from the top down. */
  private $sweep(): void {
    const notes = this.$notes;
    let legible = 0;
    for (let i = 0; i < this.$count; i++) {
      const note = notes[i];
      if (!isLegible(note, this.$surface)) continue;
      // An insertion sort: most notes are in order from the last sweep, and `sort` would allocate.
      notes[i] = notes[legible];
      let at = legible++;
      for (; at > 0 && notes[at - 1].y > note.y; at--) notes[at] = notes[at - 1];
      notes[at] = note;
    }
    let count = 0;
    for (let i = 0; i < legible; i++) {
      const note = notes[i];
      for (let j = i + 1; j < legible && notes[j].y <= note.y + SAME_LINE; j++) {
        const older = note.stamp < notes[j].stamp ? note : notes[j];
        const shared = Math.min(note.right, notes[j].right) - Math.max(note.left, notes[j].left);
        if (2 * shared > older.right - older.left) older.stamp = REPLACED;
      }
      if (note.stamp === REPLACED) continue;
      notes[i] = notes[count];
      notes[count] = note;
      this.$slots[slotOf(note.x, note.y)] = count++;
    }
    this.$count = count;
    this.$limit = 2 * count + SLACK;
  }
}

function slotOf(x: number, y: number): number {
  return (x + y * 179) & (SLOTS - 1);
}

/** Whether most characters still have all their ink, and stand out from the pixels above it. */
function isLegible(note: Note, { rgba, width }: Surface): boolean {
  const { run, clip, colour, y } = note;
  const spacing = Math.min(run.width, clip.right - clip.left) / PROBES;
  let balance = 0;
  let nextProbe = -Infinity;
  note.left = clip.right;
  for (let i = 0, x = note.x; i < run.length && x < clip.right; x += run.glyphs[i++].advance) {
    const { points, advance } = run.glyphs[i];
    if (points.length === 0 || x + advance < clip.left) continue;
    note.left = Math.min(note.left, x);
    note.right = x + advance;
    if (x < nextProbe) continue;
    let seen = false;
    let whole = true;
    let edged = false;
    for (let n = 0; n < points.length && whole; n += 2) {
      const column = x + points[n];
      const row = y + points[n + 1];
      if (column < clip.left || column >= clip.right || row < clip.top || row >= clip.bottom) continue;
      const at = row * width + column;
      seen = true;
      whole = rgba[at] === colour;
      edged ||= rgba[row > 0 ? at - width : at + 1] !== colour;
    }
    if (!seen) continue;
    balance += whole && edged ? 1 : -1;
    nextProbe = x + spacing;
  }
  return balance > 0;
}

/** What goes between two single characters that belong to one string, or null if they do not. */
function jointOf(before: Note, note: Note): string | null {
  if (before.run.length > 1 || note.run.length > 1 || before.y !== note.y) return null;
  const gap = note.x - before.x - before.run.width;
  const { height } = note.run;
  if (note.spaced) return gap < height ? " " : null;
  // Games that step by a fixed pitch leave a wide gap after a narrow letter.
  return gap <= 2 || (note.x - before.x <= 0.6 * height && note.stamp > before.stamp) ? "" : null;
}
