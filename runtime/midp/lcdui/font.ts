/** MIDP's `Font`: the faces, sizes and styles of the phone's one bitmap font. */

import { checkArgument, checkRange, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { StringIndexOutOfBoundsException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { glyphPartOf } from "../../raster/glyph-parts.ts";
import { loadedParts } from "../../raster/glyph-sets.ts";
import { shortcuts } from "../../raster/shortcuts.ts";
import { TextRun } from "../../raster/text-run.ts";
import { Typeface } from "../../raster/typeface.ts";
import { currentSetup } from "./current-setup.ts";

/** @internal A fourth size, for the phone's own screens where they are compact. Games are told that it is small. */
export const SIZE_COMPACT = 24;
const COMPACT_HEIGHT = 9;
/** The compact font is the handset's small one, unless that is taller than this. */
const MAX_COMPACT_HEIGHT = 12;

/** A font is only a face, a style and a size, so every phone shares them. Its height is the running phone's affair. */
const fonts: Font[] = [];
const typefaces = new Map<number, Typeface>();
const scratch = /* @__PURE__ */ new TextRun();
const oneCharacter = /* @__PURE__ */ new Uint16Array(1);

/** A font to draw and measure text with. Its height is the handset's: 13, 15 or 17 pixels on the default phone. */
export class Font extends JavaObject {
  /** The face of the phone's own screens. */
  static readonly FACE_SYSTEM = 0;
  /** A face whose letters are all one width. */
  static readonly FACE_MONOSPACE = 32;
  /** A face whose letters differ in width. */
  static readonly FACE_PROPORTIONAL = 64;
  /** No style. The others are flags, which may be added together. */
  static readonly STYLE_PLAIN = 0;
  /** The flag for heavier strokes. */
  static readonly STYLE_BOLD = 1;
  /** The flag for slanted letters. */
  static readonly STYLE_ITALIC = 2;
  /** The flag for a line under the text. */
  static readonly STYLE_UNDERLINED = 4;
  /** The smallest of the three sizes. */
  static readonly SIZE_SMALL = 8;
  /** The size of the default font. */
  static readonly SIZE_MEDIUM = 0;
  /** The largest of the three sizes. */
  static readonly SIZE_LARGE = 16;
  /** For `getFont`: the font of labels and other fixed text. */
  static readonly FONT_STATIC_TEXT = 0;
  /** For `getFont`: the font of text that the player types. */
  static readonly FONT_INPUT_TEXT = 1;

  private readonly $face: number;
  private readonly $style: number;
  private readonly $size: number;

  private constructor(face: number, style: number, size: number) {
    super();
    this.$face = face;
    this.$style = style;
    this.$size = size;
  }

  /** The system face, plain and medium. */
  static getDefaultFont(): Font {
    return fonts[0] ?? Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_MEDIUM);
  }

  /** The font for `FONT_STATIC_TEXT` or `FONT_INPUT_TEXT`. Both are the default font. */
  static getFont(specifier: number): Font;
  /** The font with one `FACE_`, any `STYLE_`s joined by `|`, and one `SIZE_`. */
  static getFont(face: number, style: number, size: number): Font;
  static getFont(face: number, style?: number, size = 0): Font {
    if (style === undefined) {
      checkArgument(face === Font.FONT_STATIC_TEXT || face === Font.FONT_INPUT_TEXT, "no such font");
      return Font.getDefaultFont();
    }
    checkArgument(face === 0 || face === Font.FACE_MONOSPACE || face === Font.FACE_PROPORTIONAL, "no such font face");
    checkArgument(style === (style & 7), "no such font style");
    checkArgument(size === 0 || size === Font.SIZE_SMALL || size === Font.SIZE_LARGE, "no such font size");
    return Font._of(face, style, size);
  }

  /** @internal */
  static _of(face: number, style: number, size: number): Font {
    fonts[face | style | size] ??= new Font(face, style, size);
    return fonts[face | style | size];
  }

  /** One of the `FACE_` constants. */
  getFace(): number {
    return this.$face;
  }

  /** The `STYLE_` constants, joined by `|`. */
  getStyle(): number {
    return this.$style;
  }

  /** One of the `SIZE_` constants. */
  getSize(): number {
    return this.$size === SIZE_COMPACT ? Font.SIZE_SMALL : this.$size;
  }

  /** Whether the font has no style at all. */
  isPlain(): boolean {
    return this.$style === Font.STYLE_PLAIN;
  }

  /** Whether the style includes `STYLE_BOLD`. */
  isBold(): boolean {
    return (this.$style & Font.STYLE_BOLD) !== 0;
  }

  /** Whether the style includes `STYLE_ITALIC`. */
  isItalic(): boolean {
    return (this.$style & Font.STYLE_ITALIC) !== 0;
  }

  /** Whether the style includes `STYLE_UNDERLINED`. */
  isUnderlined(): boolean {
    return (this.$style & Font.STYLE_UNDERLINED) !== 0;
  }

  /** The distance from one line of text to the next. */
  getHeight(): number {
    return this.$typeface().height;
  }

  /** The distance from the top of a line to its baseline. */
  getBaselinePosition(): number {
    return this.$typeface().baseline;
  }

  /** The width of a character, given as a code or a one-character string, with the space that follows it. */
  charWidth(character: number | string): number {
    return this._character(character).width;
  }

  /** The width of `length` characters of an array. */
  charsWidth(characters: Uint16Array, offset: number, length: number): number {
    return this._characters(characters, offset, length).width;
  }

  /** The width of a string, which is the sum of its characters' widths. */
  stringWidth(text: string): number {
    return this._substring(text, 0, notNull(text, "text").length).width;
  }

  /** The width of `length` characters of a string. */
  substringWidth(text: string, offset: number, length: number): number {
    return this._substring(text, offset, length).width;
  }

  /** @internal This and the next two lay out text in a run that is good until the next call. */
  _character(character: number | string): TextRun {
    oneCharacter[0] = typeof character === "string" ? character.charCodeAt(0) : character;
    return this.$layOut(oneCharacter, 0, 1);
  }

  /** @internal */
  _characters(characters: Uint16Array, offset: number, length: number): TextRun {
    checkRange(characters, offset, length);
    return this.$layOut(characters, offset, length);
  }

  /** @internal */
  _substring(text: string, offset: number, length: number): TextRun {
    const available = notNull(text, "text").length;
    if (!(offset >= 0 && length >= 0 && offset + length <= available)) {
      throw new StringIndexOutOfBoundsException(`${offset}+${length} of ${available}`);
    }
    return this.$layOut(text, offset, length);
  }

  /** @internal The same font with a line under it. */
  _underlined(): Font {
    return Font._of(this.$face, this.$style | Font.STYLE_UNDERLINED, this.$size);
  }

  private $typeface(): Typeface {
    const { handset, revision } = currentSetup();
    const size = this.$size;
    let height = handset.fontHeights[size === Font.SIZE_MEDIUM ? 1 : size === Font.SIZE_LARGE ? 2 : 0];
    if (size === SIZE_COMPACT && height > MAX_COMPACT_HEIGHT) height = COMPACT_HEIGHT;
    const mended = revision > 1;
    const key = (height << 8) | (Number(mended) << 7) | this.$face | this.$style;
    let typeface = typefaces.get(key);
    if (!typeface) {
      const monospace = this.$face === Font.FACE_MONOSPACE;
      const [bold, italic, underlined] = [this.isBold(), this.isItalic(), this.isUnderlined()];
      typeface = new Typeface(height, { monospace, bold, italic, underlined, mended });
      typefaces.set(key, typeface);
    }
    return typeface;
  }

  private $layOut(source: string | Uint16Array, offset: number, length: number): TextRun {
    const typeface = this.$typeface();
    const known = typeof source === "string" && length === source.length && shortcuts.layOut?.(typeface, source);
    const run = known || scratch.set(typeface, source, offset | 0, length | 0);
    for (let i = 0; run.incomplete && i < run.length; i++) {
      const part = run.glyphs[i].missing && glyphPartOf(run.codes[i]);
      if (part && !loadedParts.has(part)) Phone.current.logOnce("part", part);
    }
    return run;
  }
}
