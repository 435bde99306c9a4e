/** javax.microedition.lcdui.Spacer. */
import { checkArgument, checkState } from "../../../java/lang/check.ts";
import type { Command } from "../command.ts";
import { Item } from "./item.ts";

/** Blank room between the items of a Form. */
export class Spacer extends Item {
  private $width = 0;
  private $height = 0;

  /** A gap of at least this size, in pixels. */
  constructor(minWidth: number, minHeight: number) {
    super(null);
    this.$resize(minWidth, minHeight);
  }

  /** Sets the size, in pixels. */
  setMinimumSize(minWidth: number, minHeight: number): void {
    this.$resize(minWidth, minHeight);
  }

  /** Throws IllegalStateException: a Spacer has no label. */
  override setLabel(_label: string | null): void {
    checkState(false, "A Spacer has no label");
  }

  /** Throws IllegalStateException: a Spacer has no commands. */
  override addCommand(_command: Command): void {
    checkState(false, "A Spacer has no commands");
  }

  /** Throws IllegalStateException: a Spacer has no commands. */
  override setDefaultCommand(_command: Command | null): void {
    checkState(false, "A Spacer has no commands");
  }

  /** @internal */
  override _flow(): number {
    return this._layout;
  }

  /** @internal */
  override _minWidth(): number {
    return this.$width;
  }

  /** @internal */
  override _contentWidth(): number {
    return this.$width;
  }

  /** @internal */
  _contentHeight(): number {
    return this.$height;
  }

  /** @internal */
  _paint(): void {}

  private $resize(width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, "A Spacer's size is 0 or more");
    this.$width = width;
    this.$height = height;
    this._resized();
  }
}
