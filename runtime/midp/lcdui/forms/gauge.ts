/** javax.microedition.lcdui.Gauge. */

import { checkArgument, checkState } from "../../../java/lang/check.ts";
import type { PointerAction } from "../../../kernel/host.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { Alert, Indicator } from "../alert.ts";
import type { KeyPhase } from "../displayable.ts";
import { actionOf, LEFT, RIGHT } from "../game-keys.ts";
import { Graphics } from "../graphics.ts";
import { COLORS, drawLabel, fillHighlight, rowHeight, textFont } from "../theme.ts";
import { Item, type Place } from "./item.ts";
import { drawButton, outline } from "./look.ts";

const BAR_HEIGHT = 10;
const TRACK_HEIGHT = 6;
const KNOB_WIDTH = 9;
/** Between the slider and its number. */
const NUMBER_GAP = 5;
/** A held key crosses any range in about this many repeats. */
const REPEATS_ACROSS = 40;
/** The stripes of a gauge without an end: how wide they are, and how far and how often they move. */
const STRIPE = 8;
const STRIPE_STEP = 2;
const STRIPE_MS = 100;

/** A progress bar, or a slider if it is interactive. */
export class Gauge extends Item implements Indicator {
  /** The maximum of a progress bar that has no known end. Its value is then one of the four states below. */
  static readonly INDEFINITE = -1;
  /** A bar that would move by itself, at rest. */
  static readonly CONTINUOUS_IDLE = 0;
  /** A bar that would move in steps, at rest. */
  static readonly INCREMENTAL_IDLE = 1;
  /** Moves by itself. */
  static readonly CONTINUOUS_RUNNING = 2;
  /** Moves a step each time that it is set. */
  static readonly INCREMENTAL_UPDATING = 3;

  private readonly $interactive: boolean;
  private $max: number;
  private $value = 0;
  private $phase = 0;
  private $ticking = false;
  private $alert: Alert | null = null;

  /** The player sets an `interactive` gauge, from 0 to `maxValue`. Any other is a progress bar. */
  constructor(label: string | null, interactive: boolean, maxValue: number, initialValue: number) {
    super(label);
    this.$interactive = interactive;
    this.$max = this.$checkMax(maxValue);
    this.$set(initialValue);
  }

  /** From 0 to the maximum, or the state of an INDEFINITE gauge. */
  getValue(): number {
    return this.$value;
  }

  /** Sets the value, held between 0 and the maximum, or the state of an INDEFINITE gauge. */
  setValue(value: number): void {
    this.$set(value);
  }

  /** The maximum, or INDEFINITE. */
  getMaxValue(): number {
    return this.$max;
  }

  /** Sets the maximum. A change to or from INDEFINITE starts the value again from 0. */
  setMaxValue(maxValue: number): void {
    if (this.$checkMax(maxValue) === Gauge.INDEFINITE && this.$max === Gauge.INDEFINITE) return;
    const switches = maxValue === Gauge.INDEFINITE || this.$max === Gauge.INDEFINITE;
    this.$max = maxValue;
    this.$set(switches ? 0 : this.$value);
    this._resized();
  }

  /** Whether the player can change the value. */
  isInteractive(): boolean {
    return this.$interactive;
  }

  /** @internal */
  _indicate(alert: Alert | null): void {
    const isBare = this.getLabel() === null && this._layout === 0 && !this._listener && this._commands.length === 0;
    const isFit = isBare && !this.$interactive && !this._isLocked() && !this._isOwned();
    checkArgument(!alert || isFit, "An indicator is a plain progress bar that belongs to nothing else");
    this.$alert = alert;
  }

  /** @internal */
  override _checkFree(): void {
    checkState(!this.$alert, "The gauge is an Alert's indicator");
  }

  /** @internal */
  override _isOwned(): boolean {
    return this.$alert !== null || super._isOwned();
  }

  /** @internal */
  override _repaint(): void {
    (this.$alert ?? this._screen)?._invalidate();
  }

  /** @internal */
  _contentHeight(): number {
    return this.$interactive ? rowHeight() : BAR_HEIGHT + 2;
  }

  /** @internal */
  _paint(g: Graphics, { width }: Place, focused: boolean): void {
    if (!this.$interactive) {
      this._paintBar(g, 0, 1, width, BAR_HEIGHT);
      return;
    }
    const travel = this.$travel(width);
    this._paintBar(g, KNOB_WIDTH >> 1, (rowHeight() - TRACK_HEIGHT + 1) >> 1, travel + 1, TRACK_HEIGHT);
    g.setColor(COLORS.foreground);
    g.setFont(textFont());
    drawLabel(g, `${this.$value}`, width - 1, 0, width, rowHeight(), Graphics.RIGHT);
    const knobHeight = textFont().getHeight();
    g.translate(Math.round((travel * this.$value) / this.$max), (rowHeight() - knobHeight) >> 1);
    drawButton(g, KNOB_WIDTH, knobHeight, focused);
  }

  /** @internal */
  _paintBar(g: Graphics, x: number, y: number, width: number, height: number): void {
    const inner = width - 2;
    const fill = (from: number, to: number): void => {
      const left = Math.max(from, 0);
      fillHighlight(g, x + 1 + left, y + 1, Math.min(to, inner) - left, height - 2);
    };
    g.setColor(COLORS.paper);
    g.fillRect(x + 1, y + 1, inner, height - 2);
    outline(g, COLORS.border, x, y, width, height);
    if (this.$max !== Gauge.INDEFINITE) {
      fill(0, Math.round((inner * this.$value) / this.$max));
    } else if (this.$value >= Gauge.CONTINUOUS_RUNNING) {
      const shift = (this.$phase * STRIPE_STEP) % (2 * STRIPE);
      for (let left = shift - 2 * STRIPE; left < inner; left += 2 * STRIPE) fill(left, left + STRIPE);
      if (this.$value === Gauge.CONTINUOUS_RUNNING) this.$tick();
    }
  }

  /** @internal */
  override _isFocusable(): boolean {
    return this.$interactive || super._isFocusable();
  }

  /** @internal */
  override _takesKey(code: number): boolean {
    return this.$interactive && [LEFT, RIGHT].includes(actionOf(code));
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    const step = phase === "repeat" ? Math.ceil(this.$max / REPEATS_ACROSS) : 1;
    if (phase !== "release") return this.$slide(this.$value + (actionOf(code) === LEFT ? -step : step));
  }

  /** @internal */
  override _takesPointer(): boolean {
    return this.$interactive;
  }

  /** @internal */
  override _pointer(action: PointerAction, x: number, y: number, place: Place): Callback {
    if (!this.$interactive) return super._pointer(action, x, y, place);
    // A touch on the label only takes the focus.
    if (y < 0 && action !== "drag") return;
    return this.$slide(Math.round(((x - (KNOB_WIDTH >> 1)) * this.$max) / this.$travel(place.width)));
  }

  /** How far the knob can move. */
  private $travel(width: number): number {
    return Math.max(1, width - KNOB_WIDTH - NUMBER_GAP - textFont().stringWidth(`${this.$max}`));
  }

  private $slide(value: number): Callback {
    const old = this.$value;
    this.$set(value);
    if (this.$value !== old) return this._screen?._edited(this);
  }

  private $set(value: number): void {
    if (this.$max === Gauge.INDEFINITE) {
      checkArgument(value >= Gauge.CONTINUOUS_IDLE && value <= Gauge.INCREMENTAL_UPDATING, "Unknown gauge state");
      this.$value = value;
      if (value === Gauge.INCREMENTAL_UPDATING) this.$phase++;
    } else {
      this.$value = Math.max(0, Math.min(value, this.$max));
    }
    this._repaint();
  }

  private $checkMax(max: number): number {
    checkArgument(max > 0 || (max === Gauge.INDEFINITE && !this.$interactive), "A gauge's maximum is positive");
    return max;
  }

  /** Each paint asks for one more step, so nothing runs once the gauge is out of sight. */
  private $tick(): void {
    if (this.$ticking) return;
    this.$ticking = true;
    Phone.current.spawn(call(this, this.$advance), STRIPE_MS);
  }

  private $advance(): void {
    this.$ticking = false;
    this.$phase++;
    this._repaint();
  }
}
