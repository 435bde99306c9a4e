/** javax.microedition.lcdui.Item: a label, a layout, commands, and the hooks through which a screen drives an item. */

import { checkArgument, checkState, notNull } from "../../../java/lang/check.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { events } from "../../../kernel/events.ts";
import type { PointerAction } from "../../../kernel/host.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call, type Step } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { Command } from "../command.ts";
import type { Displayable, KeyPhase } from "../displayable.ts";
import type { Graphics } from "../graphics.ts";
import { COLORS, SCROLL_BAR_WIDTH } from "../theme.ts";
import type { ItemScreen } from "./item-screen.ts";
import { labelFont } from "./look.ts";
import { Paragraph } from "./paragraph.ts";

/** Told when the player chooses one of an item's commands. */
export interface ItemCommandListener {
  /** Called on the event thread, with the command and its item. */
  commandAction(command: Command, item: Item): Callback;
}

/** A stretch of the vertical, in pixels. */
export type Span = readonly [top: number, bottom: number];

/** Where an item's content lies: its size, and the part of its height that is on the display. */
export interface Place {
  readonly width: number;
  readonly height: number;
  readonly view: Span;
  /** The horizontal alignment that holds for it, which may be an earlier item's. */
  readonly alignment: number;
}

const LAYOUT_BITS = 0x7f33;
const UNLOCKED = -1;
/** On each side: enough for the scroll bar and the mark of the focus. */
const FORM_MARGIN = SCROLL_BAR_WIDTH + 3;
/** Text can be wrapped to any width, but is not worth reading below this. */
const MIN_TEXT_WIDTH = 40;

/** The width that a form has for its items. */
export function formWidth(): number {
  return Phone.current.screen.width - 2 * FORM_MARGIN;
}

/** A part of a Form. */
export abstract class Item extends JavaObject {
  /** Aligned as the items before it are, and at first to the left. */
  static readonly LAYOUT_DEFAULT = 0;
  /** In a row that is set to the left. */
  static readonly LAYOUT_LEFT = 1;
  /** In a row that is set to the right. */
  static readonly LAYOUT_RIGHT = 2;
  /** In a row that is centred. */
  static readonly LAYOUT_CENTER = 3;
  /** At the top of its row. */
  static readonly LAYOUT_TOP = 0x10;
  /** At the bottom of its row. */
  static readonly LAYOUT_BOTTOM = 0x20;
  /** Halfway up its row. */
  static readonly LAYOUT_VCENTER = 0x30;
  /** Starts a row. */
  static readonly LAYOUT_NEWLINE_BEFORE = 0x100;
  /** Ends its row. */
  static readonly LAYOUT_NEWLINE_AFTER = 0x200;
  /** May be as narrow as its minimum width, to fit a row. */
  static readonly LAYOUT_SHRINK = 0x400;
  /** Takes the width that its row has to spare. */
  static readonly LAYOUT_EXPAND = 0x800;
  /** May be as low as its minimum height. */
  static readonly LAYOUT_VSHRINK = 0x1000;
  /** Takes the height of its row. */
  static readonly LAYOUT_VEXPAND = 0x2000;
  /** Lets a string or a field share a row, which otherwise has one to itself. */
  static readonly LAYOUT_2 = 0x4000;
  /** The appearance of an ordinary string or image. */
  static readonly PLAIN = 0;
  /** The appearance of a link. */
  static readonly HYPERLINK = 1;
  /** The appearance of a button. */
  static readonly BUTTON = 2;

  /** @internal The screen that holds it. */
  _screen: ItemScreen | null = null;
  /** @internal */
  _layout: number = Item.LAYOUT_DEFAULT;
  /** @internal By priority. */
  _commands: Command[] = [];
  /** @internal */
  _defaultCommand: Command | null = null;
  /** @internal */
  _listener: ItemCommandListener | null = null;
  /** @internal The label as it is drawn. */
  _caption: Paragraph;
  private $label: string | null;
  private $lockedWidth = UNLOCKED;
  private $lockedHeight = UNLOCKED;

  /** A game's own items extend CustomItem. */
  protected constructor(label: string | null) {
    super();
    this.$label = label;
    this._caption = new Paragraph(label?.trim() ?? "", labelFont());
  }

  /** The label, or null. */
  getLabel(): string | null {
    return this.$label;
  }

  /** Replaces the label. */
  setLabel(label: string | null): void {
    this._checkFree();
    this.$label = label;
    this._caption = new Paragraph(label?.trim() ?? "", labelFont());
    this._resized();
  }

  /** The `LAYOUT_` flags. */
  getLayout(): number {
    return this._layout;
  }

  /** Sets the `LAYOUT_` flags. */
  setLayout(layout: number): void {
    this._checkFree();
    this._setLayout(layout);
  }

  /** Adds a command that is on offer while the item has the focus. */
  addCommand(command: Command): void {
    this._checkFree();
    this.$add(notNull(command, "command"));
  }

  /** Removes a command, if it is there. */
  removeCommand(command: Command | null): void {
    this._commands = this._commands.filter((other) => other !== command);
    if (command === this._defaultCommand) this._defaultCommand = null;
    this._resized();
  }

  /** Adds a command, and makes it the one that the select key or a tap performs. Null leaves the item without one. */
  setDefaultCommand(command: Command | null): void {
    this._checkFree();
    this._defaultCommand = command;
    if (command) this.$add(command);
    this._repaint();
  }

  /** Names who is told of the item's commands, in place of any other. */
  setItemCommandListener(listener: ItemCommandListener | null): void {
    this._checkFree();
    this._listener = listener;
  }

  /** Tells the form's ItemStateListener, as if the player had changed the item. */
  notifyStateChanged(): void {
    const screen = this.$holder();
    events().post(call(screen, screen._edited, this));
  }

  /** The least width at which the item works. */
  getMinimumWidth(): number {
    return this._minWidth();
  }

  /** The least height at which the item works, label included. */
  getMinimumHeight(): number {
    return this._minHeight();
  }

  /** The width that was set, or else the one that suits the content. */
  getPreferredWidth(): number {
    return this._width(formWidth());
  }

  /** The height that was set, or else the one that suits the content. */
  getPreferredHeight(): number {
    if (this.$lockedHeight !== UNLOCKED) return Math.max(this.$lockedHeight, this._minHeight());
    return this._height(this._width(formWidth()));
  }

  /** Asks for a size. -1 leaves that dimension to the content, and one below the minimum counts as the minimum. */
  setPreferredSize(width: number, height: number): void {
    this._checkFree();
    checkArgument(width >= UNLOCKED && height >= UNLOCKED, "A preferred size is -1 or more");
    this.$lockedWidth = width;
    this.$lockedHeight = height;
    this._resized();
  }

  /** @internal */
  _takeFocus(): Displayable {
    const screen = this.$holder();
    screen._focusOn(this);
    return screen;
  }

  /** @internal */
  _setLayout(layout: number): void {
    checkArgument((layout & ~LAYOUT_BITS) === 0, "Unknown layout");
    this._layout = layout;
    this._resized();
  }

  /** @internal Whether a size was asked for. */
  _isLocked(): boolean {
    return this.$lockedWidth !== UNLOCKED || this.$lockedHeight !== UNLOCKED;
  }

  /** @internal Throws if the item may not be changed now. */
  _checkFree(): void {}

  /** @internal Whether it already belongs somewhere. */
  _isOwned(): boolean {
    return this._screen !== null;
  }

  /** @internal Its size may have changed. */
  _resized(): void {
    this._screen?._relayout();
  }

  /** @internal Only its look has changed. */
  _repaint(): void {
    this._screen?._invalidate();
  }

  /** @internal The preferred width, in a form that has `room`. */
  _width(room: number): number {
    if (this.$lockedWidth !== UNLOCKED) return Math.max(this.$lockedWidth, this._minWidth());
    return Math.max(this._caption.width(room), this._contentWidth(room, this.$lockedHeight));
  }

  /** @internal The height that it is given at a width: the preferred one, or more if that would cut its content off. */
  _height(width: number): number {
    const header = this._headerHeight(width);
    if (this.$lockedHeight === UNLOCKED) return header + this._contentHeight(width);
    return Math.max(this.$lockedHeight, header + this._minContentHeight(width));
  }

  /** @internal */
  _minWidth(): number {
    return Math.min(MIN_TEXT_WIDTH, this._contentWidth(formWidth(), UNLOCKED));
  }

  /** @internal */
  _minHeight(): number {
    return this._headerHeight(formWidth()) + this._minContentHeight(formWidth());
  }

  /** @internal */
  _minContentHeight(width: number): number {
    return this._contentHeight(width);
  }

  /** @internal What lies above the content: usually the label. */
  _headerHeight(width: number): number {
    return this._caption.height(width);
  }

  /** @internal */
  _paintHeader(g: Graphics, width: number, _focused: boolean): void {
    g.setColor(COLORS.muted);
    this._caption.paint(g, 0, 0, width);
  }

  /** @internal The layout flags, with the row breaks that this kind of item implies. */
  _flow(): number {
    const alone = Item.LAYOUT_NEWLINE_BEFORE | Item.LAYOUT_NEWLINE_AFTER;
    return this._layout | (this._layout & Item.LAYOUT_2 ? 0 : alone);
  }

  /** @internal Whether its horizontal alignment, if it has one, also holds for the rows after its own. */
  _alignsRest(): boolean {
    return true;
  }

  /** @internal By default, all the room that there is. `height` is the one that was asked for, or -1. */
  _contentWidth(room: number, _height: number): number {
    return room;
  }

  /** @internal */
  abstract _contentHeight(width: number): number;

  /** @internal Draws the content with its corner at (0, 0). */
  abstract _paint(g: Graphics, place: Place, focused: boolean): Callback;

  /** @internal Whether it can have the focus. */
  _isFocusable(): boolean {
    return this._commands.length > 0;
  }

  /** @internal The form has been laid out. Gives the step that tells the game of a new size, if one is needed. */
  _sized(_place: Place): Step {
    return null;
  }

  /** @internal It has the focus, and the form is about to be used or painted. */
  _settle(_place: Place): void {}

  /** @internal It has the focus, which came in a direction that is a game action, or 0. */
  _enter(_direction: number, _place: Place): void {}

  /** @internal Moves the focus inside the item, or returns false to let it go on. */
  _traverse(_direction: number, _place: Place): boolean {
    return false;
  }

  /** @internal It has lost the focus. */
  _leave(): Callback {}

  /** @internal The part of the content that the focus is on, if not all of it. */
  _spot(_place: Place): Span | null {
    return null;
  }

  /** @internal It has come onto the display, or left it. */
  _setShown(_shown: boolean): Callback {}

  /** @internal Whether a key goes to `_key`, and so does not move the focus or select. */
  _takesKey(_code: number): boolean {
    return false;
  }

  /** @internal */
  _key(_phase: KeyPhase, _code: number): Callback {}

  /** @internal Characters from a real keyboard. */
  _text(_text: string): Callback {}

  /** @internal Whether a drag that starts on it goes to `_pointer`, and so does not scroll. */
  _takesPointer(): boolean {
    return false;
  }

  /** @internal The pointer, in the coordinates of the content. Unless `_takesPointer`, only the release of a tap. */
  _pointer(action: PointerAction, _x: number, _y: number, _place: Place): Callback {
    if (action === "release") return this._screen?._select();
  }

  private $add(command: Command): void {
    if (this._commands.includes(command)) return;
    this._commands = [...this._commands, command].sort((a, b) => a.getPriority() - b.getPriority());
    this._resized();
  }

  private $holder(): ItemScreen {
    checkState(this._screen !== null, "The item is not in a Form");
    return this._screen as ItemScreen;
  }
}

export function checkAppearance(mode: number): number {
  checkArgument(mode >= Item.PLAIN && mode <= Item.BUTTON, "Unknown appearance mode");
  return mode;
}
