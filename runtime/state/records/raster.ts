/** The records of pixels, pens, and the strings that are known to be on a surface. */

import { Clip } from "../../raster/clip.ts";
import { Pen } from "../../raster/pen.ts";
import { Surface } from "../../raster/surface.ts";
import type { Note } from "../../raster/text-log.ts";
import { TextRun } from "../../raster/text-run.ts";
import type { Glyph } from "../../raster/typeface.ts";
import { expect } from "../graph.ts";
import { record, same } from "../record.ts";

record("Clip", Clip, { fields: same("left top right bottom") });
record("Pen", Pen, { fields: same("surface clip colour dotted") });
record("Surface", Surface, {
  fields: { ...same("width height rgba opaque"), log: null, frozen: null, $rows: null },
  save: ({ log, frozen }) => ({ frozen: frozen > 0, strings: log?.notes().map(describeNote) ?? null }),
  restored(surface, { frozen, strings }) {
    const { width, height, rgba } = surface;
    expect(rgba instanceof Int32Array && rgba.length === width * height, "an image has the wrong size");
    Object.assign(surface, { log: null, $rows: [] });
    surface.freeze(frozen);
    for (const string of strings ?? []) restoreNote(surface, string);
  },
});

/** A string is read from the pixels of its letters, so those are kept with it, whatever has become of the font. */
interface StoredNote extends Pick<Note, "x" | "y" | "colour" | "spaced" | "clip"> {
  readonly text: string;
  readonly height: number;
  readonly letters: readonly Letter[];
}

type Letter = Pick<Glyph, "advance"> & { readonly points: Int16Array };

const letters = new WeakMap<Glyph, Letter>();

function describeNote({ run, x, y, colour, spaced, clip }: Note): StoredNote {
  const letterOf = (glyph: Glyph): Letter => {
    if (!letters.has(glyph)) letters.set(glyph, { advance: glyph.advance, points: Int16Array.from(glyph.points) });
    return letters.get(glyph) as Letter;
  };
  return {
    text: `${run}`,
    height: run.height,
    letters: run.glyphs.slice(0, run.length).map(letterOf),
    x,
    y,
    colour,
    spaced,
    clip,
  };
}

function restoreNote(surface: Surface, { text, height, letters, x, y, colour, spaced, clip }: StoredNote): void {
  const runOf = (codes: number[], width: number): TextRun =>
    Object.assign(new TextRun(), { codes, glyphs: letters, length: codes.length, width, height });
  if (spaced) surface.openLog().add(runOf([32], 0), x, y, colour, clip);
  const width = letters.reduce((sum, { advance }) => sum + advance, 0);
  surface.openLog().add(
    runOf(
      letters.map((_, i) => text.charCodeAt(i)),
      width,
    ),
    x,
    y,
    colour,
    clip,
  );
}
