/** Lays the pictures of some runs out on a contact sheet. */
import type { Bitmap } from "../../runtime/formats/image/bitmap.ts";
import { Font, Graphics } from "../../runtime/index.ts";
import { Surface } from "../../runtime/raster/surface.ts";
import { problemsOf, type Row } from "./table.ts";

const CELL = { width: 176, height: 208 };
const PICTURES = 5;
const COLUMNS = 2;
export const ROWS_PER_SHEET = 6 * COLUMNS;
const GAP = 4;
const CAPTION_HEIGHT = 18;
const STRIP = { width: PICTURES * (CELL.width + GAP) + 3 * GAP, height: CAPTION_HEIGHT + CELL.height + GAP };
const COLORS = { paper: 0x3c4048, fine: 0xffffff, troubled: 0xffb050 };

/** A captioned strip for each run, with its last pictures shrunk to fit. */
export function contactSheet(rows: readonly Row[]): Bitmap {
  const columns = Math.min(COLUMNS, rows.length);
  const sheet = new Surface(columns * STRIP.width, Math.ceil(rows.length / columns) * STRIP.height);
  const g = new Graphics(sheet);
  g.setColor(COLORS.paper);
  g.fillRect(0, 0, sheet.width, sheet.height);
  g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM));
  rows.forEach((row, index) => {
    const left = (index % columns) * STRIP.width + GAP;
    const top = Math.floor(index / columns) * STRIP.height;
    const { label, setup, status, script } = row;
    const [problem = ""] = problemsOf(row);
    g.setClip(left, top, STRIP.width - 2 * GAP, STRIP.height);
    g.setColor(problem ? COLORS.troubled : COLORS.fine);
    const caption = [label, setup.handset.id, `${setup.width}x${setup.height}`, status, script, problem];
    g.drawString(caption.join("   "), left, top + 2, 0);
    row.pictures.slice(-PICTURES).forEach((picture, place) => {
      const { width, height, pixels } = shrink(picture);
      g.drawRGB(pixels, 0, width, left + place * (CELL.width + GAP), top + CAPTION_HEIGHT, width, height, false);
    });
  });
  return sheet;
}

/** All of a run's pictures side by side, pixel for pixel. */
export function filmStrip({ pictures, setup: screen }: Row): Bitmap {
  const strip = new Surface(pictures.length * (screen.width + GAP) - GAP, screen.height);
  const g = new Graphics(strip);
  g.setColor(COLORS.paper);
  g.fillRect(0, 0, strip.width, strip.height);
  pictures.forEach(({ width, height, pixels }, place) => {
    g.drawRGB(pixels, 0, width, place * (width + GAP), 0, width, height, false);
  });
  return strip;
}

/** Each pixel is the mean of four samples, so that thin lines do not vanish. */
function shrink(picture: Bitmap): Bitmap {
  const step = Math.max(picture.width / CELL.width, picture.height / CELL.height);
  if (step <= 1) return picture;
  const width = Math.floor(picture.width / step);
  const height = Math.floor(picture.height / step);
  const sample = (x: number, y: number): number =>
    (picture.pixels[Math.floor(y * step) * picture.width + Math.floor(x * step)] >> 2) & 0x3f3f3f;
  const pixels = new Int32Array(width * height).map((_, index) => {
    const x = (index % width) + 0.25;
    const y = Math.floor(index / width) + 0.25;
    return sample(x, y) + sample(x + 0.5, y) + sample(x, y + 0.5) + sample(x + 0.5, y + 0.5);
  });
  return { width, height, pixels };
}
