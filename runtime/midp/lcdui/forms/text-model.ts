/** The text of a TextField or a TextBox, with its caret and its limits. */

import { fromCodes } from "../../../formats/text.ts";
import { checkArgument, checkRange, notNull } from "../../../java/lang/check.ts";
import { StringIndexOutOfBoundsException } from "../../../java/lang/throwable.ts";
import type { Call } from "../../../kernel/routine.ts";
import { CONSTRAINT_MASK, conforms, DECIMAL, type EditableText } from "./editable-text.ts";

export class TextModel implements EditableText {
  /** As the player sees it. A number that has no digit yet, such as "-", is empty to the game. */
  text = "";
  caret = 0;
  constraints = 0;
  initialMode: string | null = null;
  onChange: Call | null = null;
  private $maxSize = 0;

  constructor(text: string | null, maxSize: number, constraints: number) {
    this.setMaxSize(maxSize);
    this.setConstraints(constraints);
    this.setString(text);
  }

  getString(): string {
    return conforms(this.text, this.constraints) ? this.text : "";
  }

  setString(text: string | null): void {
    this.$replace(0, this.text.length, text ?? "");
  }

  getChars(data: Uint16Array): number {
    const text = this.getString();
    checkRange(data, 0, text.length);
    for (let i = 0; i < text.length; i++) data[i] = text.charCodeAt(i);
    return text.length;
  }

  setChars(data: Uint16Array | null, offset: number, length: number): void {
    this.setString(data && slice(data, offset, length));
  }

  insert(source: string | Uint16Array, offset: number, length = 0, position = offset): void {
    const text = typeof source === "string" ? source : slice(notNull(source, "text"), offset, length);
    const size = this.size();
    const at = Math.max(0, Math.min(position, size));
    this.$replace(at, size > 0 ? at : this.text.length, text);
  }

  delete(offset: number, length: number): void {
    if (offset < 0 || length < 0 || offset + length > this.size()) {
      throw new StringIndexOutOfBoundsException(`${offset}+${length} of ${this.size()}`);
    }
    if (length > 0) this.$replace(offset, offset + length, "");
  }

  size(): number {
    return this.getString().length;
  }

  getMaxSize(): number {
    return this.$maxSize;
  }

  setMaxSize(maxSize: number): number {
    checkArgument(maxSize > 0, "The maximum size is positive");
    if (this.text.length > maxSize) this.$replace(Math.min(maxSize, this.size()), this.text.length, "");
    this.$maxSize = maxSize;
    return maxSize;
  }

  getCaretPosition(): number {
    return Math.min(this.caret, this.size());
  }

  getConstraints(): number {
    return this.constraints;
  }

  setConstraints(constraints: number): void {
    checkArgument((constraints & CONSTRAINT_MASK) <= DECIMAL, "Unknown constraints");
    this.constraints = constraints;
    if (!conforms(this.text, constraints)) this.setString("");
    this.onChange?.invoke();
  }

  setInitialInputMode(subset: string | null): void {
    this.initialMode = subset;
  }

  /** Replaces a stretch of the text, unless the result is too long or breaks the constraints. */
  _edit(from: number, to: number, added: string, typing = true): boolean {
    const text = this.text.slice(0, from) + added + this.text.slice(to);
    if (text.length > this.$maxSize || !conforms(text, this.constraints, typing)) return false;
    this.text = text;
    if (this.caret >= from) this.caret = Math.max(this.caret - to, 0) + from + added.length;
    this.onChange?.invoke();
    return true;
  }

  private $replace(from: number, to: number, added: string): void {
    checkArgument(this._edit(from, to, added, false), "The text is too long, or breaks its constraints");
  }
}

function slice(data: Uint16Array, offset: number, length: number): string {
  checkRange(data, offset, length);
  return fromCodes(data.subarray(offset, offset + length));
}
