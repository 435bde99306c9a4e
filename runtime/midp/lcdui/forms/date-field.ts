/** javax.microedition.lcdui.DateField. */

import { checkArgument } from "../../../java/lang/check.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { KeyPhase } from "../displayable.ts";
import { actionOf, FIRE } from "../game-keys.ts";
import type { Graphics } from "../graphics.ts";
import { stage } from "../stage.ts";
import { COLORS, drawLabel, rowHeight, textFont } from "../theme.ts";
import { DatePicker } from "./date-picker.ts";
import { DAY, HOUR, MINUTE, MONTH, spell, splitDate, YEAR } from "./dates.ts";
import { Item, type Place } from "./item.ts";
import { drawField, FIELD_INSET } from "./look.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** A date, a time or both in a Form. Where Java has a Date, this has milliseconds since 1970. */
export class DateField extends Item {
  /** A day, without a time. */
  static readonly DATE = 1;
  /** A time of day, held as that time on 1 January 1970. */
  static readonly TIME = 2;
  /** A day and a time. */
  static readonly DATE_TIME = 3;

  /** Milliseconds ahead of UTC. */
  private readonly $offset: number;
  private $mode: number;
  /** As a clock in the field's time zone reads it. */
  private $local: number | null = null;

  /** `timeZone` is in minutes ahead of UTC, and is the phone's by default. The field starts without a value. */
  constructor(label: string | null, mode: number, timeZone: number | null = null) {
    super(label);
    this.$mode = checkMode(mode);
    this.$offset = (timeZone ?? Phone.current.setup.timeZone) * MINUTE_MS;
  }

  /** The value to the minute, or null if there is none. In DATE mode it is the start of the day. */
  getDate(): number | null {
    return this.$local === null ? null : this.$local - this.$offset;
  }

  /** Sets the value, or clears it with null. In TIME mode, one that is not on 1 January 1970 clears it too. */
  setDate(date: number | null): void {
    const local = date === null ? null : date + this.$offset;
    const isValid = local !== null && (this.$mode !== DateField.TIME || (local >= 0 && local < DAY_MS));
    this.$set(isValid ? local : null);
  }

  /** DATE, TIME or DATE_TIME. */
  getInputMode(): number {
    return this.$mode;
  }

  /** Changes the mode, and drops the part of the value that it has no use for. */
  setInputMode(mode: number): void {
    this.$mode = checkMode(mode);
    this.$set(this.$local);
  }

  /** @internal */
  _contentHeight(): number {
    return rowHeight();
  }

  /** @internal */
  _paint(g: Graphics, { width }: Place, focused: boolean): void {
    drawField(g, width, rowHeight(), focused);
    if (this.$local === null) g.setColor(COLORS.muted);
    g.setFont(textFont());
    drawLabel(g, this.$describe(), FIELD_INSET, 0, width - FIELD_INSET - 1, rowHeight());
  }

  /** @internal */
  override _isFocusable(): boolean {
    return true;
  }

  /** @internal */
  override _takesKey(code: number): boolean {
    return actionOf(code) === FIRE;
  }

  /** @internal */
  override _key(phase: KeyPhase): void {
    if (phase === "press") this.$open();
  }

  /** @internal */
  override _pointer(): void {
    this.$open();
  }

  private $describe(): string {
    const parts = this.$local === null ? null : splitDate(this.$local);
    const part = (unit: number, blank: string): string => (parts ? spell(parts, unit) : blank);
    const date = `${part(DAY, "dd")} ${part(MONTH, "mmm")} ${part(YEAR, "yyyy")}`;
    const time = `${part(HOUR, "hh")}:${part(MINUTE, "mm")}`;
    return this.$mode === DateField.DATE_TIME ? `${date} ${time}` : this.$mode === DateField.DATE ? date : time;
  }

  private $open(): void {
    const date = this.$mode & DateField.DATE ? [DAY, MONTH, YEAR] : [];
    const time = this.$mode & DateField.TIME ? [HOUR, MINUTE] : [];
    const accept = call(this, this.$accept);
    stage().cover(new DatePicker([...date, ...time], this.$local ?? Phone.current.date + this.$offset, accept));
  }

  private $accept(local: number): Callback {
    const old = this.$local;
    this.$set(local);
    if (this.$local !== old) return this._screen?._edited(this);
  }

  private $set(local: number | null): void {
    const floor = (unit: number): number => Math.floor((local as number) / unit) * unit;
    if (local === null) this.$local = null;
    else if (this.$mode === DateField.DATE) this.$local = floor(DAY_MS);
    else this.$local = floor(MINUTE_MS) - (this.$mode === DateField.TIME ? floor(DAY_MS) : 0);
    this._repaint();
  }
}

function checkMode(mode: number): number {
  checkArgument(mode >= DateField.DATE && mode <= DateField.DATE_TIME, "Unknown input mode");
  return mode;
}
