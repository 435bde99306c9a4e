/** The panel in which a DateField is edited: a wheel for each number, turned by arrows or taps, or typed. */

import type { PointerAction } from "../../../kernel/host.ts";
import { KEYS } from "../../../kernel/keys.ts";
import type { Call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import { Graphics } from "../graphics.ts";
import { COLORS, drawLabel, fillHighlight, rowHeight, textFont } from "../theme.ts";
import { DAY, joinDate, MINUTE, rangeOf, spell, splitDate, YEAR } from "./dates.ts";
import { Dialog } from "./dialog.ts";
import { drawArrow } from "./look.ts";

/** The widths of the wheels, in proportion, by unit. */
const WEIGHTS = [4, 3.6, 2.4, 2.4, 2.4];
const MAX_WEIGHT_WIDTH = 12;

export class DatePicker extends Dialog {
  /** A wheel is three rows: an arrow, its value, and an arrow. */
  protected readonly height = 3 * rowHeight();
  private readonly $units: readonly number[];
  private readonly $parts: number[];
  private readonly $accept: Call<[ms: number], Callback>;
  /** Where each wheel starts, and then where the last ends. */
  private readonly $edges: number[];
  private $wheel = 0;
  /** The digits typed into the present wheel so far. */
  private $typed = "";

  constructor(units: readonly number[], ms: number, accept: Call<[ms: number], Callback>) {
    super();
    this.$units = units;
    this.$parts = splitDate(ms);
    this.$accept = accept;
    const sums = [0];
    for (const [i, unit] of units.entries()) sums.push(sums[i] + WEIGHTS[unit]);
    const total = sums[units.length];
    const scale = Math.min(MAX_WEIGHT_WIDTH, (this.width - 2) / total);
    this.$edges = sums.map((sum) => Math.round(this.width / 2 + (sum - total / 2) * scale));
  }

  protected accept(): Callback {
    this.$moveTo(this.$wheel);
    const parts = this.$parts;
    parts[DAY] = Math.min(parts[DAY], rangeOf(parts, DAY)[1]);
    return this.$accept.invoke(joinDate(parts));
  }

  protected key(code: number): void {
    if (code === KEYS.left || code === KEYS.right) this.$moveTo(this.$wheel + (code === KEYS.left ? -1 : 1));
    else if (code === KEYS.up || code === KEYS.down) this.$turn(code === KEYS.up ? 1 : -1);
    else if (code >= KEYS[0] && code <= KEYS[9]) this.$type(String.fromCharCode(code));
  }

  protected point(action: PointerAction, x: number, y: number): void {
    const wheel = this.$edges.findIndex((edge) => edge > x) - 1;
    if (action !== "press" || wheel < 0) return;
    this.$moveTo(wheel);
    if (y < rowHeight() || y >= 2 * rowHeight()) this.$turn(y < rowHeight() ? 1 : -1);
  }

  protected paint(g: Graphics): void {
    g.setFont(textFont());
    this.$units.forEach((unit, wheel) => {
      const [left, right] = this.$edges.slice(wheel);
      const middle = (left + right) >> 1;
      const isCurrent = wheel === this.$wheel;
      g.setColor(isCurrent ? COLORS.highlight : COLORS.border);
      drawArrow(g, middle, rowHeight() >> 1, -1);
      drawArrow(g, middle, this.height - (rowHeight() >> 1), 1);
      g.setColor(COLORS.foreground);
      if (unit === MINUTE) drawLabel(g, ":", left - 1, rowHeight(), this.width, rowHeight(), Graphics.HCENTER);
      if (isCurrent) fillHighlight(g, left + 1, rowHeight(), right - left - 2, rowHeight());
      const text = (isCurrent && this.$typed) || spell(this.$parts, unit);
      drawLabel(g, text, middle, rowHeight(), this.width, rowHeight(), Graphics.HCENTER);
    });
  }

  /** Takes what was typed, and goes to a wheel. */
  private $moveTo(wheel: number): void {
    if (this.$typed) this.$set(Number(this.$typed));
    this.$typed = "";
    this.$wheel = Math.max(0, Math.min(wheel, this.$units.length - 1));
  }

  private $turn(step: number): void {
    this.$moveTo(this.$wheel);
    const unit = this.$units[this.$wheel];
    const [least, most] = rangeOf(this.$parts, unit);
    const value = this.$parts[unit] + step;
    this.$set(value > most ? least : value < least ? most : value);
  }

  private $type(digit: string): void {
    this.$typed += digit;
    if (this.$typed.length === (this.$units[this.$wheel] === YEAR ? 4 : 2)) this.$moveTo(this.$wheel + 1);
  }

  private $set(value: number): void {
    const parts = this.$parts;
    const unit = this.$units[this.$wheel];
    // The day is typed before its month and year, so it is held to them only at the end.
    const [least, most] = unit === DAY ? [1, 31] : rangeOf(parts, unit);
    parts[unit] = Math.max(least, Math.min(value, most));
  }
}
