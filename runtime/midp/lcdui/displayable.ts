/** javax.microedition.lcdui.Displayable: a title, commands, and the hooks through which the stage drives a screen. */

import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { events } from "../../kernel/events.ts";
import type { PointerAction } from "../../kernel/host.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import type { Command, CommandListener } from "./command.ts";
import { type Area, stage } from "./stage.ts";
import type { Ticker } from "./ticker.ts";

/** @internal */
export type KeyPhase = "press" | "repeat" | "release";

/** Something that can fill the display: a Canvas, or a Screen that the phone draws. */
export abstract class Displayable extends JavaObject {
  /** @internal */
  _title: string | null = null;
  /** @internal */
  _ticker: Ticker | null = null;
  /** @internal */
  _listener: CommandListener | null = null;
  /** @internal The commands that the game added, by priority. */
  _added: Command[] = [];
  /** @internal The height that the game last heard of. A screen starts with all the height that it can have. */
  _toldHeight = Phone.current.screen.height;

  /** Adds a command, unless it is there already. */
  addCommand(command: Command): void {
    if (this._added.includes(notNull(command, "command"))) return;
    this._added = [...this._added, command].sort((a, b) => a.getPriority() - b.getPriority());
    this._changed();
  }

  /** Removes a command, if it is there. */
  removeCommand(command: Command | null): void {
    if (!command || !this._added.includes(command)) return;
    this._added = this._added.filter((other) => other !== command);
    this._changed();
  }

  /** Names who is told of the commands, in place of any other. */
  setCommandListener(listener: CommandListener | null): void {
    this._listener = listener;
  }

  /** The title, or null. */
  getTitle(): string | null {
    return this._title;
  }

  /** Sets the title. A Canvas keeps it and does not show it. */
  setTitle(title: string | null): void {
    this._title = title;
    this._changed();
  }

  /** The ticker, or null. */
  getTicker(): Ticker | null {
    return this._ticker;
  }

  /** Sets the ticker. A Canvas keeps it and does not show it. */
  setTicker(ticker: Ticker | null): void {
    this._ticker = ticker;
    this._changed();
  }

  /** The width that is left to the game, in pixels. */
  getWidth(): number {
    return this._width();
  }

  /** The height that is left to the game, in pixels. */
  getHeight(): number {
    return this._height();
  }

  /** Whether this is on the display now. */
  isShown(): boolean {
    return stage().visible === this;
  }

  /** Called before the next paint when the size has changed. */
  protected sizeChanged(_width: number, _height: number): Callback {}

  /** @internal Has the whole display painted again, if this is on it. */
  _invalidate(): void {
    stage().invalidate(this);
  }

  /** @internal The title, the ticker or the commands have changed. */
  _changed(): void {
    if (stage().visible === this) events().post(call(this, this._resize));
    this._invalidate();
  }

  /** @internal Tells the game of a new size, if there is one. */
  _resize(): Callback {
    const height = this._height();
    if (height === this._toldHeight) return;
    this._toldHeight = height;
    return this.sizeChanged(this._width(), height);
  }

  /** @internal The commands on offer now, in the order of the menu. */
  _commands(): Command[] {
    return this._added;
  }

  /** @internal The player chose one of `_commands`. */
  _perform(command: Command): Callback {
    return this._listener?.commandAction(command, this);
  }

  /** @internal Whether a soft-key bar lies along the bottom. */
  _hasSoftBar(): boolean {
    return true;
  }

  /** @internal How many rows from the top of the screen are the game's own pixels. */
  _paintedHeight(): number {
    return 0;
  }

  /** @internal It is about to appear. */
  _show(): Callback {}

  /** @internal It has left the display. */
  _hide(): Callback {}

  /** @internal The host runs the phone at another pace. */
  _speedChanged(): Callback {}

  /** @internal Characters from a real keyboard. */
  _text(_text: string): Callback {}

  /** @internal */
  _width(): number {
    return Phone.current.screen.width;
  }

  /** @internal */
  abstract _height(): number;

  /** @internal Paints at least `area` of the phone's screen. The stage adds the soft-key bar. */
  abstract _render(area: Area): Callback;

  /** @internal A key that did not work a command. */
  abstract _key(phase: KeyPhase, code: number): Callback;

  /** @internal The pointer, in the coordinates of the phone's screen. */
  abstract _pointer(action: PointerAction, x: number, y: number): Callback;
}
