/** javax.microedition.lcdui.StringItem. */
import { isRevised } from "../current-setup.ts";
import type { Font } from "../font.ts";
import type { Graphics } from "../graphics.ts";
import { COLORS, textFont } from "../theme.ts";
import { checkAppearance, Item, type Place } from "./item.ts";
import { leftShare } from "./layout.ts";
import { drawButton } from "./look.ts";
import { Paragraph } from "./paragraph.ts";

const BUTTON_INSET_X = 8;
const BUTTON_INSET_Y = 3;
/** Between a label and a text on the same line. */
const LABEL_GAP = 4;
/** A string that is only a line break. */
const BLANK_HEIGHT = 3;
/** The flags that mean nothing to a string whose size was set. */
const STRETCHES = Item.LAYOUT_SHRINK | Item.LAYOUT_EXPAND | Item.LAYOUT_VEXPAND;

/** Text that the player cannot edit. With a command it is a link or a button. */
export class StringItem extends Item {
  private readonly $appearance: number;
  private $text: string | null;
  private $font: Font | null = null;
  private $body: Paragraph;

  /** `appearance` is `Item.PLAIN`, `HYPERLINK` or `BUTTON`. */
  constructor(label: string | null, text: string | null, appearance: number = Item.PLAIN) {
    super(label);
    this.$appearance = checkAppearance(appearance);
    this.$text = text;
    this.$body = this.$typeset();
  }

  /** The text, or null. */
  getText(): string | null {
    return this.$text;
  }

  /** Replaces the text. */
  setText(text: string | null): void {
    this.$text = text;
    this.$body = this.$typeset();
    this._resized();
  }

  /** The font that was set, or else the default one. */
  getFont(): Font {
    return this.$font ?? textFont();
  }

  /** Sets the font of the text. Null returns to the default. */
  setFont(font: Font | null): void {
    this.$font = font;
    this.$body = this.$typeset();
    this._resized();
  }

  /** `Item.PLAIN`, `HYPERLINK` or `BUTTON`. */
  getAppearanceMode(): number {
    return this.$appearance;
  }

  /** @internal */
  override _flow(): number {
    // Many phones gave each string a row, and games count on it. One that ends in a space expects the next to follow.
    const text = this.$text ?? "";
    const flows = (this._layout & Item.LAYOUT_2) !== 0;
    const breaksBefore = /^[\r\n]/.test(text) || (!flows && this._caption.text !== "");
    const breaksAfter = /[\r\n]$/.test(text) || (!flows && !text.endsWith(" "));
    const layout = this._isLocked() && isRevised() ? this._layout & ~STRETCHES : this._layout;
    return layout | (breaksBefore ? Item.LAYOUT_NEWLINE_BEFORE : 0) | (breaksAfter ? Item.LAYOUT_NEWLINE_AFTER : 0);
  }

  /** @internal */
  override _contentWidth(room: number): number {
    const label = this._caption.text ? this._caption.width(room) + LABEL_GAP : 0;
    return Math.min(room, this.$body.width(room) + (this.$isButton() ? 2 * BUTTON_INSET_X : label));
  }

  /** @internal */
  override _headerHeight(width: number): number {
    return this.$indent(width) > 0 ? 0 : super._headerHeight(width);
  }

  /** @internal */
  _contentHeight(width: number): number {
    if (this.$isButton()) return this.$body.height(width - 2 * BUTTON_INSET_X) + 2 * BUTTON_INSET_Y;
    return this.$body.height(width) || (this.$text ? BLANK_HEIGHT : 0);
  }

  /** @internal */
  _paint(g: Graphics, { width, height, alignment }: Place, focused: boolean): void {
    const body = this.$body;
    if (this.$isButton()) {
      const room = width - 2 * BUTTON_INSET_X;
      drawButton(g, width, height, focused);
      body.paint(g, BUTTON_INSET_X, (height - body.height(room)) >> 1, room, 0.5);
      return;
    }
    const indent = this.$indent(width);
    if (indent > 0) {
      g.setColor(COLORS.muted);
      this._caption.paint(g, 0, body.font.getBaselinePosition() - this._caption.font.getBaselinePosition(), width);
    }
    g.setColor(this.$appearance === Item.HYPERLINK || this._isFocusable() ? COLORS.highlight : COLORS.foreground);
    body.paint(g, indent, 0, width, indent > 0 ? 0 : leftShare(alignment || this._layout));
  }

  private $isButton(): boolean {
    return this.$appearance === Item.BUTTON;
  }

  /** Where the text starts if it shares a line with its label, and otherwise 0. */
  private $indent(width: number): number {
    const label = this._caption;
    if (this.$isButton() || label.lines(width).length !== 1 || this.$body.lines(width).length !== 1) return 0;
    const indent = label.width(width) + LABEL_GAP;
    return indent + this.$body.width(width) <= width ? indent : 0;
  }

  private $typeset(): Paragraph {
    const font = this.$font ?? textFont();
    // A line break at either end is a break between rows.
    const text = (this.$text ?? "").replace(/\r\n?/g, "\n").replace(/^\n|\n$/g, "");
    return new Paragraph(text, this.$appearance === Item.HYPERLINK ? font._underlined() : font);
  }
}
