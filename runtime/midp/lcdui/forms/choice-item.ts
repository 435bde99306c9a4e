/** The item that shows a choice: a ChoiceGroup is one, and a List holds one. */

import type { PointerAction } from "../../../kernel/host.ts";
import { call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { KeyPhase } from "../displayable.ts";
import { actionOf, DOWN, FIRE, LEFT, RIGHT, UP } from "../game-keys.ts";
import type { Graphics } from "../graphics.ts";
import { stage } from "../stage.ts";
import { COLORS, drawLabel, rowHeight } from "../theme.ts";
import { Choice } from "./choice.ts";
import type { Change, ChoiceModel } from "./choice-model.ts";
import { ChoicePopup } from "./choice-popup.ts";
import { ChoiceRows, type RowStyle } from "./choice-rows.ts";
import { Item, type Place, type Span } from "./item.ts";
import { drawArrow, drawField, FIELD_INSET } from "./look.ts";

/** The room for the arrow of a closed POPUP. */
const ARROW_WIDTH = 15;

/** An item made of a choice's elements. */
export class ChoiceItem extends Item {
  /** @internal */
  readonly _model: ChoiceModel;
  private readonly $style: RowStyle;
  private $rows: ChoiceRows | null = null;

  /** @internal */
  constructor(label: string | null, model: ChoiceModel, style: RowStyle) {
    super(label);
    this._model = model;
    this.$style = style;
    model.onChange = call(this, this.$changed);
  }

  /** @internal */
  _contentHeight(width: number): number {
    return this.$isPopup() ? rowHeight() : this.$rowsAt(width).height;
  }

  /** @internal */
  _paint(g: Graphics, { width }: Place, focused: boolean): void {
    if (this.$isPopup()) this.$paintClosed(g, width, focused);
    else this.$rowsAt(width).paint(g, focused ? this._model.cursor : -1);
  }

  /** @internal */
  override _isFocusable(): boolean {
    return this._model.size() > 0 || super._isFocusable();
  }

  /** @internal */
  override _enter(direction: number): void {
    if (direction === UP || direction === DOWN)
      this._model.cursor = direction === UP ? Math.max(0, this._model.size() - 1) : 0;
  }

  /** @internal A List wraps around, while a group lets the focus go on. */
  override _traverse(direction: number): boolean {
    const count = this._model.size();
    const next = this._model.cursor + (direction === UP ? -1 : 1);
    const stays = this.$style === "list" || (next >= 0 && next < count);
    if (this.$isPopup() || count === 0 || !stays || (direction !== UP && direction !== DOWN)) return false;
    this.$highlight((next + count) % count);
    return true;
  }

  /** @internal */
  override _spot({ width }: Place): Span | null {
    return this.$isPopup() ? null : this.$rowsAt(width).span(this._model.cursor);
  }

  /** @internal */
  override _takesKey(code: number): boolean {
    const actions = this.$isPopup() ? [FIRE, LEFT, RIGHT] : [FIRE];
    return this._model.type !== Choice.IMPLICIT && this._model.size() > 0 && actions.includes(actionOf(code));
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    const model = this._model;
    const action = actionOf(code);
    if (phase !== "press") return;
    if (action === FIRE) return this.$isPopup() ? this.$open() : this.$choose(model.cursor);
    return this.$choose((model.getSelectedIndex() + (action === LEFT ? model.size() - 1 : 1)) % model.size());
  }

  /** @internal */
  override _pointer(_action: PointerAction, _x: number, y: number, { width }: Place): Callback {
    if (this.$isPopup()) return this.$open();
    const index = this.$rowsAt(width).indexAt(y);
    if (index < 0) return;
    this.$highlight(index);
    return this._model.type === Choice.IMPLICIT ? this._screen?._select() : this.$choose(index);
  }

  private $changed(change: Change): void {
    if (change === "elements") {
      this.$rows = null;
      this._resized();
    } else if (this.$style === "list") this._screen?._reveal(this);
    else this._repaint();
  }

  private $isPopup(): boolean {
    return this._model.type === Choice.POPUP;
  }

  private $rowsAt(width: number): ChoiceRows {
    if (this.$rows?.width !== width) this.$rows = new ChoiceRows(this._model, width, this.$style);
    return this.$rows;
  }

  private $highlight(index: number): void {
    this._model.cursor = index;
    if (this._model.type === Choice.IMPLICIT) this._model.setSelectedIndex(index, true);
  }

  /** The player has ticked or unticked a box, or pressed a radio button. */
  private $choose(index: number): Callback {
    const model = this._model;
    // The game runs on under an open POPUP, and may have removed the element.
    if (index >= model.size() || index === model.getSelectedIndex()) return;
    model.setSelectedIndex(index, !model.isSelected(index));
    return this._screen?._edited(this);
  }

  private $open(): void {
    if (this._model.size() > 0) stage().cover(new ChoicePopup(this._model, call(this, this.$choose)));
  }

  private $paintClosed(g: Graphics, width: number, focused: boolean): void {
    const element = this._model.elements[this._model.getSelectedIndex()];
    drawField(g, width, rowHeight(), focused);
    g.setColor(COLORS.highlight);
    drawArrow(g, width - (ARROW_WIDTH >> 1) - 2, rowHeight() >> 1, 1);
    if (!element) return;
    const { body, shown } = element;
    const x = FIELD_INSET + (shown ? shown.getWidth() + FIELD_INSET : 0);
    g.clipRect(1, 1, width - ARROW_WIDTH, rowHeight() - 2);
    if (shown) g.drawImage(shown, FIELD_INSET, (rowHeight() - shown.getHeight()) >> 1, 0);
    g.setColor(COLORS.foreground);
    g.setFont(body.font);
    drawLabel(g, body.text, x, 0, width - ARROW_WIDTH - x, rowHeight());
  }
}
