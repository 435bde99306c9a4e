/** javax.microedition.lcdui.TextField. */

import type { Fiber } from "../../../kernel/fiber.ts";
import type { PointerAction } from "../../../kernel/host.ts";
import { KEYS } from "../../../kernel/keys.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { KeyPhase } from "../displayable.ts";
import { LEFT, RIGHT, UP } from "../game-keys.ts";
import { Graphics } from "../graphics.ts";
import { COLORS, textFont } from "../theme.ts";
import * as constraint from "./editable-text.ts";
import { forwardMethods } from "./forward.ts";
import { Item, type Place, type Span } from "./item.ts";
import { drawField, FIELD_INSET, labelFont, outline } from "./look.ts";
import { MultiTap, TAP_MS } from "./multi-tap.ts";
import { TextLines } from "./text-lines.ts";
import { TextModel } from "./text-model.ts";

const INSET_Y = 2;
/** The room beside the label for the mode, such as "abc". */
const MODE_WIDTH = 24;

export interface TextField extends constraint.EditableText {}

/** Text to edit in a Form, by multi-tap or from a real keyboard. The pound key changes between letters and digits. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: forwardMethods supplies the interface's methods.
export class TextField extends Item {
  /** Any text. */
  static readonly ANY = constraint.ANY;
  /** An e-mail address. */
  static readonly EMAILADDR = constraint.EMAILADDR;
  /** A whole number that fits an int. The star key changes its sign. */
  static readonly NUMERIC = constraint.NUMERIC;
  /** A telephone number. */
  static readonly PHONENUMBER = constraint.PHONENUMBER;
  /** A web address. */
  static readonly URL = constraint.URL;
  /** A number with a fraction. The pound key types the point. */
  static readonly DECIMAL = constraint.DECIMAL;
  /** The bits of the constraints above. The flags below are added to one of them. */
  static readonly CONSTRAINT_MASK = constraint.CONSTRAINT_MASK;
  /** The text is hidden as it is typed. */
  static readonly PASSWORD = constraint.PASSWORD;
  /** The player cannot change the text. */
  static readonly UNEDITABLE = constraint.UNEDITABLE;
  /** The text must not be remembered, and on this phone none is. */
  static readonly SENSITIVE = constraint.SENSITIVE;
  /** Words must not be predicted, and on this phone none are. */
  static readonly NON_PREDICTIVE = constraint.NON_PREDICTIVE;
  /** Multi-tap starts each word with a capital. */
  static readonly INITIAL_CAPS_WORD = constraint.INITIAL_CAPS_WORD;
  /** Multi-tap starts each sentence with a capital. */
  static readonly INITIAL_CAPS_SENTENCE = constraint.INITIAL_CAPS_SENTENCE;

  /** @internal */
  readonly _model: TextModel;
  private readonly $keys: MultiTap;
  private $lines: TextLines | null = null;
  private $hasFocus = false;
  private $typing = false;
  /** Repaints when the pending character has had its time. */
  private $timer: Fiber | null = null;

  /** A field of up to `maxSize` characters. `constraints` is one of the constants above, with its flags. */
  constructor(label: string | null, text: string | null, maxSize: number, constraints: number) {
    super(label);
    this._model = new TextModel(text, maxSize, constraints);
    this.$keys = new MultiTap(this._model);
    this._model.onChange = call(this, this.$changed);
  }

  /** @internal */
  override _headerHeight(width: number): number {
    return this._caption.height(width - MODE_WIDTH) || labelFont().getHeight();
  }

  /** @internal */
  override _paintHeader(g: Graphics, width: number, focused: boolean): void {
    super._paintHeader(g, width - MODE_WIDTH, focused);
    g.setColor(COLORS.highlight);
    if (focused && this.$isEditable()) {
      g.setFont(labelFont());
      g.drawString(this.$keys.mode, width - 1, this._headerHeight(width), Graphics.BOTTOM | Graphics.RIGHT);
    }
  }

  /** @internal */
  _contentHeight(width: number): number {
    return this.$linesAt(width).count * textFont().getHeight() + 2 * INSET_Y;
  }

  /** @internal */
  _paint(g: Graphics, { width, height }: Place, focused: boolean): void {
    const lines = this.$linesAt(width);
    const lineHeight = textFont().getHeight();
    if (this.$isEditable()) drawField(g, width, height, focused);
    else outline(g, COLORS.track, 0, 0, width, height);
    g.setColor(COLORS.foreground);
    lines.paragraph.paint(g, FIELD_INSET, INSET_Y, lines.room);
    if (!focused || !this.$isEditable()) return;
    // The caret does not blink, so that a screen which waits for the player runs no timer.
    const { line, x } = lines.locate(this._model.caret);
    const y = INSET_Y + line * lineHeight;
    const pendingWidth = this.$keys.isPending
      ? Math.min(x, textFont().charWidth(lines.text[this._model.caret - 1]))
      : 0;
    g.setColor(COLORS.highlight);
    if (pendingWidth > 0) g.fillRect(FIELD_INSET + x - pendingWidth, y + lineHeight - 1, pendingWidth, 2);
    else g.fillRect(FIELD_INSET + x - (x > 0 ? 0 : 1), y + 1, 1, lineHeight - 2);
  }

  /** @internal */
  override _isFocusable(): boolean {
    return this.$isEditable() || super._isFocusable();
  }

  /** @internal */
  override _enter(): void {
    this.$hasFocus = true;
    this.$keys.begin();
    this.$tellHost();
  }

  /** @internal */
  override _leave(): void {
    this.$hasFocus = false;
    this.$keys.commit();
    this.$tellHost();
  }

  /** @internal */
  override _traverse(direction: number, { width }: Place): boolean {
    const model = this._model;
    const lines = this.$linesAt(width);
    const wasPending = this.$keys.isPending;
    this.$keys.commit();
    if (!this.$isEditable()) return false;
    // As on a phone, the right arrow is the way to type two letters of one key without waiting.
    if (direction === RIGHT && wasPending) return true;
    const old = model.caret;
    if (direction === LEFT || direction === RIGHT) {
      model.caret = Math.max(0, Math.min(old + (direction === LEFT ? -1 : 1), model.text.length));
    } else {
      const { line, x } = lines.locate(old);
      const next = line + (direction === UP ? -1 : 1);
      if (next >= 0 && next < lines.count) model.caret = lines.indexAt(next, x);
    }
    return model.caret !== old;
  }

  /** @internal */
  override _spot({ width }: Place): Span | null {
    const lineHeight = textFont().getHeight();
    const top = this.$linesAt(width).locate(this._model.caret).line * lineHeight;
    return this.$isEditable() ? [top, top + lineHeight + 2 * INSET_Y] : null;
  }

  /** @internal */
  override _takesKey(code: number): boolean {
    const types = (code >= KEYS[0] && code <= KEYS[9]) || code === KEYS.star || code === KEYS.pound;
    return this.$isEditable() && (types || code === KEYS.clear);
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    if (phase === "release") return;
    const model = this._model;
    const phone = Phone.current;
    const old = model.getString();
    if (code === KEYS.clear) {
      this.$keys.commit();
      if (model.caret > 0) model._edit(model.caret - 1, model.caret, "");
    } else if (phase === "press") {
      this.$keys.press(code);
    } else {
      this.$keys.hold(code);
    }
    phone.cancel(this.$timer);
    if (this.$keys.isPending) this.$timer = phone.spawn(call(this, this._resized), TAP_MS);
    return this.$typed(old);
  }

  /** @internal */
  override _text(text: string): Callback {
    if (!this.$isEditable()) return;
    const model = this._model;
    const old = model.getString();
    this.$keys.commit();
    // Of a paste that does not fit as a whole, the characters that do are kept.
    if (!model._edit(model.caret, model.caret, text))
      for (const char of text) model._edit(model.caret, model.caret, char);
    return this.$typed(old);
  }

  /** @internal */
  override _pointer(action: PointerAction, x: number, y: number, place: Place): Callback {
    if (!this.$isEditable()) return super._pointer(action, x, y, place);
    const lines = this.$linesAt(place.width);
    const line = Math.floor((y - INSET_Y) / textFont().getHeight());
    this.$keys.commit();
    if (y >= 0) this._model.caret = lines.indexAt(Math.max(0, Math.min(line, lines.count - 1)), x - FIELD_INSET);
  }

  private $changed(): void {
    this.$tellHost();
    this._resized();
  }

  private $isEditable(): boolean {
    return !(this._model.constraints & TextField.UNEDITABLE);
  }

  private $typed(old: string): Callback {
    this._resized();
    this._screen?._reveal(this);
    if (this._model.getString() !== old) return this._screen?._edited(this);
  }

  private $tellHost(): void {
    const active = this.$hasFocus && this.$isEditable();
    if (active !== this.$typing) Phone.current.host.device({ type: "typing", active });
    this.$typing = active;
  }

  /** A password shows only the character that multi-tap is still choosing. */
  private $linesAt(width: number): TextLines {
    const { text, caret, constraints } = this._model;
    const shows = (index: number): boolean => index === caret - 1 && this.$keys.isPending;
    const shown = constraints & TextField.PASSWORD ? text.replace(/./gs, (char, i) => (shows(i) ? char : "*")) : text;
    const room = width - 2 * FIELD_INSET;
    if (this.$lines?.text !== shown || this.$lines.room !== room) this.$lines = new TextLines(shown, room);
    return this.$lines;
  }
}

forwardMethods(TextField, TextModel);
