/** Writes assets/fonts/generated from the source fonts. assets/fonts/README.md says how to run it. */

import { DEFAULT_HANDSET } from "../../runtime/kernel/handset.ts";
import { addAccent, DOTLESS_I } from "../../runtime/raster/accents.ts";
import type { Bitmap } from "../../runtime/raster/glyph-codec.ts";
import { baselineFor } from "../../runtime/raster/glyph-faces.ts";
import { glyphPartOf } from "../../runtime/raster/glyph-parts.ts";
import { ANY_SIZE, BOLD, MONOSPACE, PLAIN } from "../../runtime/raster/glyph-sets.ts";
import { accentOf, shorten, trim } from "./edit.ts";
import { add, CODES_IN_BLOCK, mapBitmaps, only, write } from "./glyphs.ts";
import { writeOtherSizes } from "./other-sizes.ts";
import type { Glyphs } from "./pack.ts";
import { readFusion, readX11, type SourceFont } from "./sources.ts";

/** The sources of small, medium and large. Large shares medium's monospace, in a wider cell. */
const SIZES = [
  { latin: "10", cyrillic: "2", fixed: "6x10", greek: "6x12" },
  { latin: "12", cyrillic: "3", fixed: "7x13", greek: "7x13" },
  { latin: "14", cyrillic: "4", fixed: "", greek: "9x15" },
];
const BASELINES = DEFAULT_HANDSET.fontHeights.map(baselineFor);
/** A letter with each accent of Latin-1. */
const ACCENTED = "àáâãäåç";
const NUMERO = 0x2116;
const HOOK_ABOVE = "\u0309";
const DOT_BELOW = "\u0323";
const HOOK: Bitmap = { advance: 0, points: [0, 0, 1, 0, 2, 1, 1, 2] };
/** Arrows, suits, notes, ticks and faces, which no East Asian encoding has in full. */
const SYMBOLS = "↔↕▶◀►◄☺☻♠♡♢♣♤♥♦♧♪♫✓✔✕✖✗";

const root = process.argv[2] ?? "/";
// Efont has the few hundred rare characters of GB2312 that Fusion Pixel lacks.
const wide = new Map([...readX11(root, "misc/b12"), ...readFusion()]);
const eastAsian = new Set([
  ...repertoire("gb2312", 0xa1, 0xf7, 0xa1),
  // The common characters of Traditional Chinese and of Japanese.
  ...repertoire("big5", 0xa1, 0xc6, 0x40),
  ...repertoire("euc-jp", 0xa1, 0xcf, 0xa1),
  ...Array.from(SYMBOLS, (symbol) => symbol.charCodeAt(0)),
]);

const isBase = (code: number): boolean => (code >= 0x20 && code < 0x7f) || code === DOTLESS_I;
const isExtended = (code: number): boolean =>
  glyphPartOf(code) === "glyphs-extended" && code !== DOTLESS_I && !isAccent(code);
const isAccent = (code: number): boolean => code >= 0x300 && code < 0x370;
const isGreek = (code: number): boolean => code >= 0x370 && code < 0x3d0;
const isCyrillic = (code: number): boolean => code >= 0x400 && code < 0x500;
const isVietnamese = (code: number): boolean => (code >= 0x1ea0 && code < 0x1f00) || (code >= 0x1a0 && code <= 0x1b0);
/** The letters and punctuation that are worth a monospaced drawing. */
const isText = (code: number): boolean =>
  code < 0x180 || isGreek(code) || isCyrillic(code) || isVietnamese(code) || (code >= 0x2010 && code <= 0x2026);
const isCjk = (code: number): boolean =>
  glyphPartOf(code) === "glyphs-cjk" && (eastAsian.has(code) || code < 0x3100 || code >= 0xff00);
const decompose = (code: number): string => String.fromCharCode(code).normalize("NFD");

const latin1: Glyphs = new Map();
const extended: Glyphs = new Map();
const cjk: Glyphs = new Map();

SIZES.forEach((source, size) => {
  const addFitted = (glyphs: Glyphs, variant: number, font: SourceFont): void =>
    add(
      glyphs,
      variant,
      mapBitmaps(font, (bitmap) => shorten(bitmap, BASELINES[size])),
    );
  const plain = readX11(root, `75dpi/helvR${source.latin}`);
  const bold = readX11(root, `75dpi/helvB${source.latin}`);

  // The runtime puts Latin-1's accents on its letters, in every drawing.
  const core = only(plain, (code) => isBase(code) || (code >= 0xa0 && code <= 0xff && decompose(code).length === 1));
  for (const letter of ACCENTED) {
    const [bare, accent] = Array.from(letter.normalize("NFD"), (part) => part.charCodeAt(0));
    core.set(accent, accentOf(plain.get(letter.charCodeAt(0)) as Bitmap, plain.get(bare) as Bitmap));
  }
  addFitted(latin1, PLAIN + size, core);
  addFitted(latin1, BOLD + size, only(bold, isBase));

  // With these, decomposed Vietnamese has all its accents.
  const a = plain.get("a".charCodeAt(0)) as Bitmap;
  const accents = [
    [HOOK_ABOVE, addAccent(a, HOOK, false, BASELINES[size])],
    [DOT_BELOW, plain.get("ạ".charCodeAt(0)) as Bitmap],
  ] as const;
  add(extended, PLAIN + size, new Map(accents.map(([accent, letter]) => [accent.charCodeAt(0), accentOf(letter, a)])));

  // A later font replaces the characters of an earlier one.
  const others = only(readX11(root, `misc/${source.greek}`), (code) => isGreek(code) || isCyrillic(code));
  addFitted(extended, PLAIN + size, mapBitmaps(others, trim));
  for (const [drawing, latin, weight] of [
    [PLAIN, plain, "h"],
    [BOLD, bold, "hb"],
  ] as const) {
    const cyrillic = readX11(root, `75dpi/crox${source.cyrillic}${weight}_c`);
    addFitted(
      extended,
      drawing + size,
      only(cyrillic, (code) => isCyrillic(code) || code === NUMERO),
    );
    addFitted(extended, drawing + size, vietnameseHooks(latin, size));
    addFitted(
      extended,
      drawing + size,
      only(latin, (code) => isExtended(code) && !isGreek(code)),
    );
  }

  if (!source.fixed) return;
  const fixed = readX11(root, `misc/${source.fixed}`);
  const variant = MONOSPACE + (size === 0 ? size : ANY_SIZE);
  // The smallest monospace lacks Vietnamese, and would otherwise borrow the larger one's.
  if (size === 0)
    addFitted(extended, variant, new Map([...vietnameseHooks(plain, size), ...only(plain, isVietnamese)]));
  addFitted(latin1, variant, only(fixed, isBase));
  addFitted(
    extended,
    variant,
    only(fixed, (code) => isExtended(code) && isText(code)),
  );
});

add(
  extended,
  PLAIN + ANY_SIZE,
  only(wide, (code) => code >= 0x2000 && isExtended(code) && eastAsian.has(code)),
);
add(cjk, PLAIN + ANY_SIZE, only(wide, isCjk));

write("latin1", latin1, latin1.size);
write("extended", extended, CODES_IN_BLOCK);
write("cjk", cjk, CODES_IN_BLOCK);
writeOtherSizes(root);

/** Helvetica lacks the Vietnamese letters with a hook above. */
function vietnameseHooks(font: SourceFont, size: number): SourceFont {
  const hooked: SourceFont = new Map();
  for (let code = 0x1ea0; code <= 0x1ef9; code++) {
    if (!decompose(code).includes(HOOK_ABOVE)) continue;
    const rest = decompose(code).replace(HOOK_ABOVE, "").normalize("NFC");
    const letter = font.get(rest === "i" ? DOTLESS_I : rest.charCodeAt(0)) as Bitmap;
    // The room above the line is only lent: `shorten` takes it back.
    hooked.set(code, addAccent(letter, HOOK, false, 2 * BASELINES[size]));
  }
  return hooked;
}

/** The characters of a two-byte encoding whose first byte lies in a range. */
function* repertoire(encoding: string, firstLead: number, lastLead: number, firstTrail: number): Generator<number> {
  const decoder = new TextDecoder(encoding);
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail < 0xff; trail++) yield decoder.decode(Uint8Array.of(lead, trail)).charCodeAt(0);
  }
}
