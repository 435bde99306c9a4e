/** javax.microedition.lcdui.CustomItem. */

import { checkArgument } from "../../../java/lang/check.ts";
import type { PointerAction } from "../../../kernel/host.ts";
import { KEYS } from "../../../kernel/keys.ts";
import { call, inOrder, type Step } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import { isRevised } from "../current-setup.ts";
import type { KeyPhase } from "../displayable.ts";
import { actionOf, handsetCode, keyWithCode } from "../game-keys.ts";
import type { Graphics } from "../graphics.ts";
import { formWidth, Item, type Place, type Span } from "./item.ts";

const FORM_KEYS: number[] = [KEYS.up, KEYS.down, KEYS.left, KEYS.right, KEYS.soft1, KEYS.soft2];
/** Every one of the interaction modes. */
const ALL_MODES = 0xff;

/** An item that the game paints itself. The arrows go to `traverse`, and the other keys to `keyPressed`. */
export abstract class CustomItem extends Item {
  /** The direction given to `traverse` when the focus did not come by an arrow. */
  static readonly NONE = 0;
  /** The bit of `getInteractionModes` for `traverse` to the left and right. */
  static readonly TRAVERSE_HORIZONTAL = 1;
  /** The bit of `getInteractionModes` for `traverse` up and down. */
  static readonly TRAVERSE_VERTICAL = 2;
  /** The bit of `getInteractionModes` for `keyPressed`. */
  static readonly KEY_PRESS = 4;
  /** The bit of `getInteractionModes` for `keyReleased`. */
  static readonly KEY_RELEASE = 8;
  /** The bit of `getInteractionModes` for `keyRepeated`. */
  static readonly KEY_REPEAT = 16;
  /** The bit of `getInteractionModes` for `pointerPressed`. */
  static readonly POINTER_PRESS = 32;
  /** The bit of `getInteractionModes` for `pointerReleased`. */
  static readonly POINTER_RELEASE = 64;
  /** The bit of `getInteractionModes` for `pointerDragged`. */
  static readonly POINTER_DRAG = 128;

  /** The size that the game last heard of. */
  private $size = [-1, -1];
  /** What `traverse` asked to have in view. */
  private $spot: Span | null = null;
  /** Whether `traverse` is to be asked again what must be in view. */
  private $invalidated = false;
  /** Whether the pointer last went down on the label or the margin, which are not the game's. */
  private $missed = false;

  /** An item under this label, or under none. */
  constructor(label: string | null) {
    super(label);
  }

  /** The game action of a key, as `Canvas.getGameAction` gives it. */
  getGameAction(keyCode: number): number {
    checkArgument(keyCode !== 0, "No key has the code 0");
    return actionOf(keyWithCode(keyCode));
  }

  /** The kinds of input that this phone gives an item: all of them. */
  protected getInteractionModes(): number {
    return ALL_MODES;
  }

  /** The least width of the content. Like the other three sizes, it must answer at once. */
  protected abstract getMinContentWidth(): number;

  /** The least height of the content. */
  protected abstract getMinContentHeight(): number;

  /** The best width of the content at a height, which is -1 if none has been chosen. */
  protected abstract getPrefContentWidth(height: number): number;

  /** The best height of the content at a width. */
  protected abstract getPrefContentHeight(width: number): number;

  /** Draws the content, with its corner at (0, 0). */
  protected abstract paint(g: Graphics, width: number, height: number): Callback;

  /** Asks for the item to be painted soon. All of it always is. */
  protected repaint(_x?: number, _y?: number, _width?: number, _height?: number): void {
    this._repaint();
  }

  /** Says that the item's sizes have changed. If it has the focus, `traverse` is then called with NONE. */
  protected invalidate(): void {
    this.$invalidated = isRevised();
    this._resized();
  }

  /**
   * Called when the focus arrives, and for each arrow while it stays. Return true to keep it, with the part that must be
   * in view written into `visibleRect` as x, y, width and height. It must answer at once.
   */
  protected traverse(_direction: number, _viewWidth: number, _viewHeight: number, _visibleRect: Int32Array): boolean {
    return false;
  }

  /** The focus has left. */
  protected traverseOut(): Callback {}

  /** A key went down. The select key comes here unless the item has a default command. */
  protected keyPressed(_keyCode: number): Callback {}

  /** A key is being held. */
  protected keyRepeated(_keyCode: number): Callback {}

  /** A key came up. */
  protected keyReleased(_keyCode: number): Callback {}

  /** The pointer went down on the item. */
  protected pointerPressed(_x: number, _y: number): Callback {}

  /** The pointer moved while down. */
  protected pointerDragged(_x: number, _y: number): Callback {}

  /** The pointer came up. */
  protected pointerReleased(_x: number, _y: number): Callback {}

  /** Some of the item has come into view. */
  protected showNotify(): Callback {}

  /** None of the item is in view any more. */
  protected hideNotify(): Callback {}

  /** Called before the item is first shown, and before any paint at a new size. */
  protected sizeChanged(_width: number, _height: number): Callback {}

  /** @internal */
  override _flow(): number {
    return this._layout;
  }

  /** @internal */
  override _minWidth(): number {
    return Math.max(0, this.getMinContentWidth());
  }

  /** @internal */
  override _minContentHeight(): number {
    return Math.max(0, this.getMinContentHeight());
  }

  /** @internal */
  override _contentWidth(room: number, height: number): number {
    const contentHeight = height < 0 ? height : Math.max(height - this._headerHeight(room), this._minContentHeight());
    return Math.max(this._minWidth(), this.getPrefContentWidth(contentHeight));
  }

  /** @internal */
  _contentHeight(width: number): number {
    return Math.max(this._minContentHeight(), this.getPrefContentHeight(width));
  }

  /** @internal */
  override _sized({ width, height }: Place): Step {
    if (width === this.$size[0] && height === this.$size[1]) return null;
    this.$size = [width, height];
    return call(this, this.$tellSize, width, height);
  }

  /** @internal In the first revision, it is only now that the game hears of its size. */
  _paint(g: Graphics, place: Place): Callback {
    const resize = this._sized(place);
    return resize ? inOrder(resize, call(this, this.$paintSized, g, place)) : this.$paintSized(g, place);
  }

  /** A save state can name this step, as it cannot a game's own method. */
  private $tellSize(width: number, height: number): Callback {
    return this.sizeChanged(width, height);
  }

  private $paintSized(g: Graphics, { width, height, view }: Place): Callback {
    const x = g.getTranslateX();
    const y = g.getTranslateY();
    const top = Math.max(0, view[0]);
    g._reset(x, y + top, width, Math.min(height, view[1]) - top);
    g.translate(x, y);
    if (g.getClipWidth() > 0 && g.getClipHeight() > 0) return this.paint(g, width, height);
  }

  /** @internal */
  override _isFocusable(): boolean {
    return true;
  }

  /** @internal */
  override _enter(direction: number, place: Place): void {
    this.$spot = null;
    this.$invalidated = false;
    // After an arrow, the form scrolls in any case.
    if (this._traverse(direction, place) && !direction && isRevised()) this._screen?._reveal(this);
  }

  /** @internal */
  override _settle(place: Place): void {
    if (!this.$invalidated) return;
    try {
      if (this._traverse(CustomItem.NONE, place) && this._screen) this._screen._pane.mustReveal = true;
    } finally {
      // Only now, or an item that calls `invalidate` from `traverse` would be asked for ever.
      this.$invalidated = false;
    }
  }

  /** @internal */
  override _traverse(direction: number, { width, height, view }: Place): boolean {
    const top = Math.max(0, Math.min(view[0], height));
    const rect = Int32Array.of(0, top, width, Math.max(0, Math.min(height, view[1]) - top));
    if (!this.traverse(direction, formWidth(), view[1] - view[0], rect)) return false;
    this.$spot = [rect[1], rect[1] + Math.max(0, rect[3])];
    return true;
  }

  /** @internal */
  override _leave(): Callback {
    return this.traverseOut();
  }

  /** @internal */
  override _spot(): Span | null {
    return this.$spot;
  }

  /** @internal */
  override _setShown(shown: boolean): Callback {
    return shown ? this.showNotify() : this.hideNotify();
  }

  /** @internal */
  override _takesKey(code: number): boolean {
    return !FORM_KEYS.includes(code) && !(code === KEYS.fire && this._defaultCommand);
  }

  /** @internal */
  override _key(phase: KeyPhase, key: number): Callback {
    const code = handsetCode(key);
    if (code === 0) return;
    if (phase === "press") return this.keyPressed(code);
    return phase === "repeat" ? this.keyRepeated(code) : this.keyReleased(code);
  }

  /** @internal */
  override _takesPointer(): boolean {
    return true;
  }

  /** @internal */
  override _pointer(action: PointerAction, x: number, y: number, { height }: Place): Callback {
    if (action === "press") this.$missed = y < 0 || y >= height;
    if (this.$missed) return;
    if (action === "press") return this.pointerPressed(x, y);
    return action === "drag" ? this.pointerDragged(x, y) : this.pointerReleased(x, y);
  }
}
