/** What Form, List and TextBox share: a pane of items, and the way of keys, taps and commands to them. */

import type { PointerAction } from "../../../kernel/host.ts";
import { KEYS } from "../../../kernel/keys.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call, inOrder, type Step } from "../../../kernel/routine.ts";
import type { Callback, Task } from "../../../kernel/task.ts";
import { Command } from "../command.ts";
import type { KeyPhase } from "../displayable.ts";
import { actionOf, DOWN, FIRE, LEFT, RIGHT, UP } from "../game-keys.ts";
import type { Graphics } from "../graphics.ts";
import { workSoftKey } from "../input.ts";
import { Screen } from "../screen.ts";
import { assignSoftKeys } from "../soft-keys.ts";
import { COLORS, drawScrollBar, SCROLL_BAR_WIDTH } from "../theme.ts";
import { Drag } from "./drag.ts";
import type { Item } from "./item.ts";
import type { Box } from "./layout.ts";
import { Pane, type PaneStyle } from "./pane.ts";

/** The types of command that the select key may stand in for. It never leaves a screen. */
const ONWARD: number[] = [Command.SCREEN, Command.OK, Command.ITEM];
/** The scroll bar is easier to hit than it is wide. */
const SCROLL_BAR_REACH = 2 * SCROLL_BAR_WIDTH;

/** A Screen that is made of items. */
export abstract class ItemScreen extends Screen {
  /** @internal */
  readonly _pane: Pane;
  /** What the pointer went down on. */
  private $held: { box: Box | undefined; drag: Drag } | "scroll bar" | null = null;

  /** @internal */
  protected constructor(title: string | null, style: PaneStyle) {
    super();
    this._title = title;
    this._pane = new Pane(style);
  }

  /** @internal Replaces `count` items from `index` with one, or with none. */
  _splice(index: number, count: number, ...added: Item[]): void {
    for (const item of this._pane.items.splice(index, count, ...added)) item._screen = null;
    for (const item of added) item._screen = this;
    this._relayout();
  }

  /** @internal An item's size may have changed. */
  _relayout(): void {
    this._pane.invalidate();
    this._invalidate();
  }

  /** @internal The focus has moved inside an item. */
  _reveal(item: Item): void {
    if (item === (this._pane.focus ?? this._pane.items[0])) this._pane.mustReveal = true;
    this._invalidate();
  }

  /** @internal */
  _focusOn(item: Item): void {
    this._pane.wanted = item;
  }

  /** @internal The player has changed an item. */
  _edited(_item: Item): Callback {}

  /** @internal The select key or a tap: the focused item's default command, or its only one, or a menu of them. */
  _select(): Callback {
    const item = this.$focus();
    if (!item || item._commands.length === 0) return;
    if (!item._defaultCommand && item._commands.length > 1) return workSoftKey(this, KEYS.soft1);
    return this._perform(item._defaultCommand ?? item._commands[0]);
  }

  /** @internal The select key, when the focused item has no use for it: as the left soft key. */
  _fire(): Callback {
    if (this.$focus()?._commands.length) return this._select();
    const { left } = assignSoftKeys(this._commands());
    if (left.some((command) => ONWARD.includes(command.getCommandType()))) return workSoftKey(this, KEYS.soft1);
  }

  /** @internal */
  override _commands(): Command[] {
    const item = this.$focus();
    if (!item) return this._added;
    return [...new Set([...(item._defaultCommand ? [item._defaultCommand] : []), ...item._commands, ...this._added])];
  }

  /** @internal */
  override _perform(command: Command): Callback {
    const item = this.$focus();
    return item?._commands.includes(command) ? item._listener?.commandAction(command, item) : super._perform(command);
  }

  /** @internal */
  override _show(): Task {
    return this._pane.settle(this._height());
  }

  /** @internal */
  override _hide(): Task {
    this.$held = null;
    return this._pane.hide();
  }

  /** @internal */
  _key(phase: KeyPhase, code: number): Task {
    return this.$settled(call(this, this.$key, phase, code));
  }

  /** @internal */
  override _text(text: string): Task {
    return this.$settled(call(this, this.$type, text));
  }

  /** @internal */
  _pointContent(action: PointerAction, x: number, y: number): Callback {
    if (action !== "move" && action !== "secondary") return this.$settled(call(this, this.$point, action, x, y));
  }

  /** @internal */
  _paintContent(g: Graphics, width: number, height: number): Task {
    const pane = this._pane;
    return inOrder(
      pane.settle(height),
      call(this, this.$paintItems),
      call(this, this.$paintScrollBar, g, width, height),
    );
  }

  /** Takes a step once the items are laid out and one has the focus. */
  private $settled(step: Step): Task {
    return inOrder(this._pane.settle(this._height()), step);
  }

  private $key(phase: KeyPhase, code: number): Callback {
    const pane = this._pane;
    const action = phase === "release" ? 0 : actionOf(code);
    if (pane.focus?._takesKey(code)) return pane.focus._key(phase, code);
    if (action === FIRE && phase === "press") return this._fire();
    if (![UP, DOWN, LEFT, RIGHT].includes(action)) return;
    this._invalidate();
    return pane.move(action);
  }

  private $type(text: string): Callback {
    return this._pane.focus?._text(text);
  }

  private $point(action: PointerAction, x: number, y: number): Callback {
    const pane = this._pane;
    const { view } = pane;
    this._invalidate();
    if (action === "wheel") return void view.scrollTo(view.top + y * view.step);
    if (action === "press") {
      const onScrollBar = view.total > view.height && x >= Phone.current.screen.width - SCROLL_BAR_REACH;
      const box = y >= 0 ? pane.boxAt(x, y + view.top) : undefined;
      this.$held = onScrollBar ? "scroll bar" : { box, drag: new Drag(view, y) };
    }
    const held = this.$held;
    if (held === "scroll bar") view.scrollTo((y / view.height) * view.total - view.height / 2);
    if (held === null || held === "scroll bar") return;
    const { box, drag } = held;
    const isDirect = box?.item._takesPointer();
    const isTap = !isDirect && !drag.moveTo(y) && action === "release";
    if (box?.item._screen !== this || !box.item._isFocusable() || !(isDirect || isTap)) return;
    return inOrder(pane.focusOn(box, 0), call(this, this.$pointAt, box, action, x, y));
  }

  private $pointAt(box: Box, action: PointerAction, x: number, y: number): Callback {
    const pane = this._pane;
    return box.item._pointer(action, x - box.x, y + pane.view.top - box.y - box.header, pane.placeOf(box));
  }

  private $paintItems(): Task {
    return this._pane.paint(this._top());
  }

  private $paintScrollBar(g: Graphics, width: number, height: number): void {
    const { top, total } = this._pane.view;
    if (total <= height) return;
    // A sliver of background parts the scroll bar from a highlight of the same colour.
    g.setColor(COLORS.background);
    g.fillRect(width - SCROLL_BAR_WIDTH - 1, 0, 1, height);
    drawScrollBar(g, width, 0, height, top, total);
  }

  /** The item with the focus, unless the game has just taken it away. */
  private $focus(): Item | null {
    const { focus } = this._pane;
    return focus?._screen === this ? focus : null;
  }
}
