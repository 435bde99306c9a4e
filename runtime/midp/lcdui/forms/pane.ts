/** A screen's items as the player meets them: where they lie, which has the focus, and how far they are scrolled. */

import { Phone } from "../../../kernel/phone.ts";
import { call, inOrder } from "../../../kernel/routine.ts";
import type { Callback, Task } from "../../../kernel/task.ts";
import { isRevised } from "../current-setup.ts";
import { DOWN, LEFT, RIGHT, UP } from "../game-keys.ts";
import { newGraphics } from "../graphics.ts";
import { formWidth, type Item, type Place, type Span } from "./item.ts";
import { type Box, layOut } from "./layout.ts";
import { drawFocus, rowGap } from "./look.ts";
import { Viewport } from "./viewport.ts";

/** How far the mark of the focus stands out from its item. */
const FOCUS_OUTSET = 2;

/** A `form` has margins, and marks the item with the focus. So has a `page`, without the mark. A `list` has neither. */
export type PaneStyle = "form" | "page" | "list";

export class Pane {
  readonly items: Item[] = [];
  readonly view = new Viewport();
  focus: Item | null = null;
  /** An item that the game has asked to see. It takes the focus if it can. */
  wanted: Item | null = null;
  /** Whether the focus has moved inside its item, and should be scrolled to. */
  mustReveal = false;

  private readonly $style: PaneStyle;
  private readonly $gap: number;
  private $boxes: Box[] = [];
  private $stale = true;
  /** Whether `focus` has been told that it has it. It is told again after the screen was hidden. */
  private $entered = false;
  private readonly $shown = new Set<Item>();

  constructor(style: PaneStyle) {
    this.$style = style;
    this.$gap = style === "list" ? 0 : rowGap();
  }

  /** The layout waits until it is needed, so that filling a form is not quadratic. */
  invalidate(): void {
    this.$stale = true;
  }

  /** Brings the layout, the focus and the scroll up to date with what the game has changed. */
  settle(height: number): Task {
    const { view } = this;
    const wasStale = this.$stale;
    if (wasStale) {
      const { width } = Phone.current.screen;
      const room = this.$style === "list" ? width : formWidth();
      this.$stale = false;
      this.$boxes = layOut(this.items, (width - room) >> 1, room, this.$gap);
      view.total = this.$boxes.reduce((total, box) => Math.max(total, this.$span(box)[1]), 0);
    }
    view.height = height;
    view.scrollTo(view.top);

    const wanted = this.$boxOf(this.wanted);
    this.wanted = null;
    if (wanted) view.reveal(this.$span(wanted));
    const kept = [wanted, this.$boxOf(this.focus)].find((box) => box?.item._isFocusable());
    const box = kept ?? this.$boxes.find((box) => box.item._isFocusable() && view.overlaps(this.$span(box)));
    const resizes = wasStale && isRevised() ? this.$boxes.map((box) => box.item._sized(this.placeOf(box))) : [];
    return inOrder(
      ...resizes.filter(Boolean).map((step) => Phone.current.guard(step)),
      this.focusOn(box, 0),
      call(this, this.$revealIfAsked, box),
    );
  }

  focusOn(box: Box | undefined, direction: number): Callback {
    if (box?.item !== this.focus || !this.$entered)
      return inOrder(this.$leave(), call(this, this.$enter, box, direction));
  }

  /** An arrow key: it moves the focus inside its item or on to the next, and scrolls past what cannot take it. */
  move(direction: number): Callback {
    const { view } = this;
    const sign = direction === DOWN || direction === RIGHT ? 1 : -1;
    const sideways = direction === LEFT || direction === RIGHT;
    const box = this.$boxOf(this.focus);
    const hidden = box && !sideways ? view.overhang(this.$spot(box), sign) : 0;
    if (hidden > 0) {
      view.scrollTo(view.top + sign * Math.min(hidden, view.step));
    } else if (box?.item._traverse(direction, this.placeOf(box))) {
      view.reveal(this.$spot(box));
    } else {
      const order = sign > 0 ? this.$boxes : [...this.$boxes].reverse();
      const next = order.slice(box ? order.indexOf(box) + 1 : 0).find((next) => this.$isNear(next, sign));
      if (next && (!sideways || next.row === box?.row)) {
        return inOrder(this.focusOn(next, direction), call(this, this.$reveal, next));
      } else if (direction === UP || direction === DOWN) {
        view.scrollTo(view.top + sign * view.step);
      }
    }
  }

  /** The box under a point of the content. */
  boxAt(x: number, y: number): Box | undefined {
    return this.$boxes.find((box) => {
      const dy = y - box.y;
      return x >= box.x && x < box.x + box.width && dy >= -FOCUS_OUTSET && dy < box.height + FOCUS_OUTSET;
    });
  }

  placeOf({ y, width, height, header, alignment }: Box): Place {
    const top = y + header;
    return { width, height: height - header, view: [this.view.top - top, this.view.bottom - top], alignment };
  }

  /** Paints what is in view, in a window that starts `top` pixels down the phone's screen. */
  paint(top: number): Task {
    const visible = this.$boxes.filter((box) => this.view.overlaps(this.$span(box)));
    return inOrder(
      this.$show(visible.map((box) => box.item)),
      ...visible.map((box) => call(this, this.$paintBox, box, top)),
    );
  }

  /** The screen has left the display. It keeps its focus for when it returns. */
  hide(): Task {
    return inOrder(this.$leave(), call(this, this.$show, []));
  }

  private $paintBox(box: Box, top: number): Task {
    const phone = Phone.current;
    const { item, x, y, width, height, header } = box;
    const focused = item === this.focus;
    // Each item has a Graphics of its own, since a game may keep the one that its CustomItem is given.
    const g = newGraphics(phone.screen);
    g._reset(0, top, phone.screen.width, this.view.height);
    g.translate(x, top + y - this.view.top);
    if (focused && this.$style === "form") {
      drawFocus(g, -FOCUS_OUTSET, -FOCUS_OUTSET, width + 2 * FOCUS_OUTSET, height + 2 * FOCUS_OUTSET);
    }
    if (header > 0) item._paintHeader(g, width, focused);
    g.translate(0, header);
    return phone.guard(call(item, item._paint, g, this.placeOf(box), focused));
  }

  private $revealIfAsked(box: Box | undefined): void {
    box?.item._settle(this.placeOf(box));
    if (box && this.mustReveal) this.view.reveal(this.$spot(box));
    this.mustReveal = false;
  }

  private $reveal(box: Box): void {
    this.view.reveal(this.$span(box));
    this.view.reveal(this.$spot(box));
  }

  private $enter(box: Box | undefined, direction: number): void {
    this.focus = box?.item ?? null;
    this.$entered = true;
    box?.item._enter(direction, this.placeOf(box));
  }

  private $leave(): Callback {
    if (!this.$entered) return;
    this.$entered = false;
    return Phone.current.guard(this.focus && call(this.focus, this.focus._leave));
  }

  private $show(items: Item[]): Task {
    const gone = [...this.$shown].filter((item) => !items.includes(item));
    const changed = [...gone, ...items.filter((item) => !this.$shown.has(item))];
    return inOrder(...changed.map((item) => call(this, this.$toggle, item)));
  }

  private $toggle(item: Item): Task {
    if (!this.$shown.delete(item)) this.$shown.add(item);
    return Phone.current.guard(call(item, item._setShown, this.$shown.has(item)));
  }

  /** Whether the focus may go to a box without leaping over text that the player has not seen. */
  private $isNear(box: Box, sign: number): boolean {
    const { view } = this;
    const [top, bottom] = this.$span(box);
    const reach: Span = sign > 0 ? [top - view.step, bottom] : [top, bottom + view.step];
    return box.item._isFocusable() && view.overlaps(reach);
  }

  private $boxOf(item: Item | null): Box | undefined {
    return item ? this.$boxes.find((box) => box.item === item) : undefined;
  }

  private $span({ y, height }: Box): Span {
    return [y - this.$gap, y + height + this.$gap];
  }

  /** What must be in view of the item with the focus. At either end of the item, that includes its label or its edge. */
  private $spot(box: Box): Span {
    const whole = this.$span(box);
    const place = this.placeOf(box);
    const [top, bottom] = box.item._spot(place) ?? [0, place.height];
    const start = box.y + box.header;
    return [top > 0 ? start + top : whole[0], bottom < place.height ? start + bottom : whole[1]];
  }
}
