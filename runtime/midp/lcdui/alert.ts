/** javax.microedition.lcdui.Alert. */

import { checkArgument } from "../../java/lang/check.ts";
import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import type { PointerAction } from "../../kernel/host.ts";
import { KEYS } from "../../kernel/keys.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { AlertType } from "./alert-type.ts";
import { Command } from "./command.ts";
import type { Displayable, KeyPhase } from "./displayable.ts";
import { actionOf, DOWN, FIRE, UP } from "./game-keys.ts";
import { Graphics } from "./graphics.ts";
import { type Image, snapshot } from "./image.ts";
import { workSoftKey } from "./input.ts";
import { Screen } from "./screen.ts";
import { stage } from "./stage.ts";
import { boldFont, COLORS, drawLabel, drawScrollBar, padding, textFont } from "./theme.ts";
import { wrap } from "./wrap.ts";

const DEFAULT_MS = 3000;
const CONFIRMATION_MS = 1500;
const INDICATOR_HEIGHT = 12;

const badgeSize = (): number => 11 + 9 * padding();
const gap = (): number => 2 + 3 * padding();

/** What an Alert needs of the Gauge that is its indicator. */
export interface Indicator {
  /** @internal Joins an alert or leaves it. Throws IllegalArgumentException if the gauge is not fit for one. */
  _indicate(alert: Alert | null): void;
  /** @internal */
  _paintBar(g: Graphics, x: number, y: number, width: number, height: number): void;
}

/** A message that goes by itself, or waits for the player. It then returns to the screen before it. */
export class Alert extends Screen {
  /** The timeout of an alert that waits for the player. */
  static readonly FOREVER = -2;
  /** The command of an alert that has no other. */
  static readonly DISMISS_COMMAND: Command = new Command("", Command.OK, 0);

  /** @internal The screen that follows. */
  _next: Displayable | null = null;
  /** @internal The image as it was when it was set. */
  _shown: Image | null;
  private $text: string | null;
  private $image: Image | null;
  private $type: AlertType | null;
  private $indicator: Indicator | null = null;
  private $timeout: number | null = null;
  private $timer: Fiber | null = null;
  private $scroll = 0;
  private $dragY = 0;

  /** A message with a title, and any of a text, an image and a type. */
  constructor(
    title: string | null,
    text: string | null = null,
    image: Image | null = null,
    type: AlertType | null = null,
  ) {
    super();
    this._title = title;
    this.$text = text;
    this.$image = image;
    this._shown = snapshot(image);
    this.$type = type;
  }

  /** 3000 ms, or 1500 for a confirmation. */
  getDefaultTimeout(): number {
    return this.$type === AlertType.CONFIRMATION ? CONFIRMATION_MS : DEFAULT_MS;
  }

  /** How long the alert stays. It is FOREVER with two commands, or with text that must scroll. */
  getTimeout(): number {
    const modal = this._added.length > 1 || this.$overflow() > 0;
    return modal ? Alert.FOREVER : (this.$timeout ?? this.getDefaultTimeout());
  }

  /** Sets how long the alert stays: milliseconds, or FOREVER. */
  setTimeout(ms: number): void {
    checkArgument(ms > 0 || ms === Alert.FOREVER, "A timeout is positive, or FOREVER");
    this.$timeout = ms;
    if (stage().visible === this) this._restart();
  }

  /** The text, or null. */
  getString(): string | null {
    return this.$text;
  }

  /** Replaces the text. */
  setString(text: string | null): void {
    this.$text = text;
    this._changed();
  }

  /** The image, or null. */
  getImage(): Image | null {
    return this.$image;
  }

  /** Shows an image in place of the type's badge. Set a mutable one again to show what was drawn on it since. */
  setImage(image: Image | null): void {
    this.$image = image;
    this._shown = snapshot(image);
    this._changed();
  }

  /** The type, or null. */
  getType(): AlertType | null {
    return this.$type;
  }

  /** Replaces the type. */
  setType(type: AlertType | null): void {
    this.$type = type;
    this._changed();
  }

  /** The gauge under the text, or null. */
  getIndicator(): Indicator | null {
    return this.$indicator;
  }

  /** Shows a Gauge under the text. It must be non-interactive and plain, and belong to nothing else. */
  setIndicator(gauge: Indicator | null): void {
    if (gauge === this.$indicator) return;
    gauge?._indicate(this);
    this.$indicator?._indicate(null);
    this.$indicator = gauge;
    this._changed();
  }

  /** Adds a command, which replaces DISMISS_COMMAND. With a listener, the game must then leave the alert itself. */
  override addCommand(command: Command): void {
    if (command !== Alert.DISMISS_COMMAND) super.addCommand(command);
  }

  /** @internal */
  override _commands(): Command[] {
    return this._added.length > 0 ? this._added : [Alert.DISMISS_COMMAND];
  }

  /** @internal */
  override _perform(command: Command): Callback {
    return this._listener ? super._perform(command) : stage().show(this._next);
  }

  /** @internal */
  override _changed(): void {
    super._changed();
    if (stage().visible === this && !this.$timer) this._restart();
  }

  /** @internal */
  override _show(): void {
    this.$scroll = 0;
    this.$type?._play();
    this._restart();
  }

  /** @internal */
  override _hide(): void {
    Phone.current.cancel(this.$timer);
    this.$timer = null;
  }

  /** @internal Starts the timeout afresh. */
  _restart(): void {
    this._hide();
    const ms = this.getTimeout();
    if (ms !== Alert.FOREVER) this.$timer = events().postAfter(ms, call(this, this.$expire));
  }

  /** @internal */
  _key(phase: KeyPhase, code: number): Callback {
    const action = phase === "release" ? 0 : actionOf(code);
    const step = 2 * textFont().getHeight();
    if (action === UP || action === DOWN) this.$scrollBy(action === UP ? -step : step);
    if (action !== FIRE || phase !== "press") return;
    const commands = this._commands();
    return commands.length > 1 ? workSoftKey(this, KEYS.soft1) : this._perform(commands[0]);
  }

  /** @internal */
  _pointContent(action: PointerAction, _x: number, y: number): void {
    if (action === "drag") this.$scrollBy(this.$dragY - y);
    if (action === "wheel") this.$scrollBy(2 * y * textFont().getHeight());
    else this.$dragY = y;
  }

  /** @internal */
  _paintContent(g: Graphics, width: number, height: number): void {
    const overflow = this.$overflow();
    const scroll = Math.min(this.$scroll, overflow);
    const middle = width >> 1;
    // What fits sits a little above the middle.
    let y = gap() + (overflow > 0 ? -scroll : Math.floor(-overflow * 0.4));
    if (this._shown) g.drawImage(this._shown, middle, y, Graphics.TOP | Graphics.HCENTER);
    else if (this.$type) drawBadge(g, this.$type, middle, y);
    y += this.$pictureHeight();
    g.setColor(COLORS.foreground);
    g.setFont(textFont());
    for (const line of this.$lines()) {
      if (overflow > 0) g.drawString(line, gap(), y, 0);
      else g.drawString(line, middle, y, Graphics.TOP | Graphics.HCENTER);
      y += textFont().getHeight();
    }
    this.$indicator?._paintBar(g, 2 * gap(), y + gap(), width - 4 * gap(), INDICATOR_HEIGHT);
    drawScrollBar(g, width, 0, height, scroll, height + overflow);
  }

  private $lines(): string[] {
    return this.$text ? wrap(this.$text, textFont(), Phone.current.screen.width - 2 * gap()) : [];
  }

  private $pictureHeight(): number {
    if (this.$image) return this.$image.getHeight() + gap();
    return this.$type ? badgeSize() + gap() : 0;
  }

  /** How much taller than the screen the content is. It is negative if there is room to spare. */
  private $overflow(): number {
    const text = this.$lines().length * textFont().getHeight();
    return this.$pictureHeight() + text + (this.$indicator ? INDICATOR_HEIGHT + gap() : 0) + 2 * gap() - this._height();
  }

  private $scrollBy(pixels: number): void {
    this.$scroll = Math.max(0, Math.min(this.$scroll + pixels, this.$overflow()));
    this._invalidate();
  }

  private $expire(): Callback {
    // It has become modal meanwhile. If it stops being so, its time starts again.
    if (this.getTimeout() === Alert.FOREVER) this.$timer = null;
    else if (stage().wanted === this) return this._perform(this._commands()[0]);
  }
}

function drawBadge(g: Graphics, type: AlertType, middle: number, y: number): void {
  g.setColor(type._color);
  g.fillArc(middle - (badgeSize() >> 1), y, badgeSize(), badgeSize(), 0, 360);
  g.setColor(COLORS.highlightText);
  g.setFont(boldFont());
  drawLabel(g, type._badge, middle + 1, y, badgeSize(), badgeSize(), Graphics.HCENTER);
}
