/** mmpp.microedition.lcdui.TextFieldX. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { KEYS } from "../../kernel/keys.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Canvas } from "../../midp/lcdui/canvas.ts";
import { Font } from "../../midp/lcdui/font.ts";
import {
  CONSTRAINT_MASK,
  DECIMAL,
  type EditableText,
  NUMERIC,
  PASSWORD,
  PHONENUMBER,
} from "../../midp/lcdui/forms/editable-text.ts";
import { forwardMethods } from "../../midp/lcdui/forms/forward.ts";
import { MultiTap } from "../../midp/lcdui/forms/multi-tap.ts";
import { TextModel } from "../../midp/lcdui/forms/text-model.ts";
import { handsetCode } from "../../midp/lcdui/game-keys.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";

/** From the edge to the text: the border, and a pixel of white. */
const INSET = 2;
const MODES: Readonly<Record<string, number>> = { ABC: 1, Abc: 1, abc: 2, "123": 4 };

export interface TextFieldX extends EditableText {}

/** A text field that a Canvas paints at the origin of its Graphics, and hands its keys to. It types as TextField does. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: `forwardMethods` adds the methods of EditableText.
export class TextFieldX extends JavaObject {
  /** The input modes. The star key types symbols in any of them, and Korean cannot be typed. */
  static readonly IM_NONE = 0;
  /** The input mode for capitals. */
  static readonly IM_ROMAN_CAPS = 1;
  /** The input mode for small letters. */
  static readonly IM_ROMAN_SMALL = 2;
  /** The input mode for digits. */
  static readonly IM_NUMERIC = 4;
  /** The input mode for symbols. */
  static readonly IM_SYMBOL = 8;
  /** The input mode for Korean. */
  static readonly IM_KOREAN = 32;

  /** @internal */
  readonly _model: TextModel;
  private readonly $taps: MultiTap;
  private $owner: Canvas | null = null;
  private $font = Font.getDefaultFont();
  private $width = Phone.current.screen.width;
  private $rows = 1;
  private $focused = false;

  /** One row as wide as the screen, without the focus. The label is not shown. */
  constructor(_label: string | null, text: string | null, maxSize: number, constraints: number) {
    super();
    this._model = new TextModel(text, maxSize, constraints);
    this._model.onChange = call(this, this.$repaint);
    this.$taps = new MultiTap(this._model);
  }

  /** Names the canvas that is repainted when the field changes. */
  setOwner(owner: Canvas | null): void {
    this.$owner = owner;
  }

  /** That canvas, or null. */
  getOwner(): Canvas | null {
    return this.$owner;
  }

  /** Only a field with the focus takes keys and shows its caret. */
  setFocus(focused: boolean): void {
    this.$focused = focused;
    this.$taps.commit();
    this.$repaint();
  }

  /** Whether it has the focus. */
  hasFocus(): boolean {
    return this.$focused;
  }

  /** Sets the font, or with null the default one. */
  setFont(font: Font | null): void {
    this.$font = font ?? Font.getDefaultFont();
  }

  /** The font. */
  getFont(): Font {
    return this.$font;
  }

  /** Sets the width in pixels. */
  setWidth(width: number): void {
    checkArgument(width > 0, "The width must be positive");
    this.$width = width;
  }

  /** The width in pixels. */
  getWidth(): number {
    return this.$width;
  }

  /** The height in pixels, which follows the rows and the font. */
  getHeight(): number {
    return this.$rows * this.$font.getHeight() + 2 * INSET;
  }

  /** Sets how many rows are shown. */
  setMaxRow(rows: number): void {
    checkArgument(rows > 0, "The number of rows must be positive");
    this.$rows = rows;
  }

  /** How many rows are shown. */
  getMaxRow(): number {
    return this.$rows;
  }

  /** One of the `IM_` constants, which is IM_NONE without the focus. */
  getInputMode(): number {
    return this.$focused ? MODES[this.$taps.mode] : TextFieldX.IM_NONE;
  }

  /** Steps to the next input mode that the constraints allow, and gives it. */
  nextInputMode(): number {
    // The pound key steps through the modes, but in a field of numbers it would type.
    const kind = this._model.constraints & CONSTRAINT_MASK;
    if (this.$focused && ![NUMERIC, PHONENUMBER, DECIMAL].includes(kind)) this.$taps.press(KEYS.pound);
    return this.getInputMode();
  }

  /** Types, deletes with the clear key, or moves the caret with left and right. */
  keyPressed(code: number): void {
    if (!this.$focused) return;
    const model = this._model;
    if ((code >= KEYS[0] && code <= KEYS[9]) || code === KEYS.star || code === KEYS.pound) this.$taps.press(code);
    else {
      const step = Number(code === handsetCode(KEYS.right)) - Number(code === handsetCode(KEYS.left));
      this.$taps.commit();
      model.caret = Math.max(0, Math.min(model.size(), model.caret + step));
      if (code === handsetCode(KEYS.clear) && model.caret > 0) model._edit(model.caret - 1, model.caret, "");
    }
    this.$repaint();
  }

  /** A held digit types itself, and any other key repeats. */
  keyRepeated(code: number): void {
    if (code < 0) this.keyPressed(code);
    else if (this.$focused) this.$taps.hold(code);
  }

  /** Does nothing. */
  keyReleased(_code: number): void {}

  /** Draws the field with the rows around its caret, and leaves the colour and the font as they were. */
  paint(g: Graphics): void {
    const [colour, font] = [notNull(g, "g").getColor(), g.getFont()];
    const [width, height, step] = [this.$width, this.getHeight(), this.$font.getHeight()];
    const { lines, row, x } = this.$layOut();
    const first = Math.max(0, row - this.$rows + 1);
    g.setColor(0xffffff);
    g.fillRect(0, 0, width, height);
    g.setColor(0);
    g.drawRect(0, 0, width - 1, height - 1);
    g.setFont(this.$font);
    for (const [index, line] of lines.slice(first, first + this.$rows).entries())
      g.drawString(line, INSET, INSET + index * step, 0);
    if (this.$focused) g.fillRect(INSET + x, INSET + (row - first) * step, 1, step);
    g.setColor(colour);
    g.setFont(font);
  }

  /** Breaks the text wherever a row is full, and finds the caret's row and how far along it that is. */
  private $layOut(): { lines: string[]; row: number; x: number } {
    const { text, caret, constraints } = this._model;
    const lines = [""];
    let used = 0;
    let place = { row: 0, x: 0 };
    for (let i = 0; i < text.length; i++) {
      const shown = constraints & PASSWORD ? "*" : text[i].replace("\n", "");
      const advance = this.$font.stringWidth(shown);
      if (!shown || (used > 0 && used + advance > this.$width - 2 * INSET)) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += shown;
      used += advance;
      if (i + 1 === caret) place = { row: lines.length - 1, x: used };
    }
    return { lines, ...place };
  }

  private $repaint(): void {
    this.$owner?.repaint();
  }
}

forwardMethods(TextFieldX, TextModel);
