/** The elements of a List or a ChoiceGroup, and the rules of their selection. */

import { checkArgument, checkIndex, notNull } from "../../../java/lang/check.ts";
import type { Call } from "../../../kernel/routine.ts";
import type { Font } from "../font.ts";
import { type Image, snapshot } from "../image.ts";
import { textFont } from "../theme.ts";
import { Choice, type Flags } from "./choice.ts";
import { Paragraph } from "./paragraph.ts";

export interface Element {
  readonly body: Paragraph;
  readonly image: Image | null;
  readonly shown: Image | null;
  /** Used only by a MULTIPLE choice. */
  checked: boolean;
}

/** `elements` may change their sizes, while `selection` is only a matter of marks and the highlight. */
export type Change = "elements" | "selection";

export class ChoiceModel implements Choice {
  readonly type: number;
  readonly elements: Element[] = [];
  /** The highlighted element. In an IMPLICIT list it is always the selected one. */
  cursor = 0;
  onChange: Call<[Change]> | null = null;
  private $selected = 0;
  private $fitPolicy: number = Choice.TEXT_WRAP_DEFAULT;

  constructor(type: number, texts: ArrayLike<string>, images: ArrayLike<Image | null> | null) {
    this.type = type;
    checkArgument(notNull(texts, "texts").length === (images ?? texts).length, "There must be an image for each text");
    for (let i = 0; i < texts.length; i++) this.append(texts[i], images?.[i] ?? null);
  }

  size(): number {
    return this.elements.length;
  }

  append(text: string, image: Image | null): number {
    this.insert(this.size(), text, image);
    return this.size() - 1;
  }

  insert(index: number, text: string, image: Image | null): void {
    checkIndex(index, this.size() + 1);
    this.elements.splice(index, 0, { ...content(text, image, textFont()), checked: false });
    this.$renumber((old) => (old >= index && this.size() > 1 ? old + 1 : old));
  }

  set(index: number, text: string, image: Image | null): void {
    const old = this.$element(index);
    this.elements[index] = { ...old, ...content(text, image, old.body.font) };
    this.onChange?.invoke("elements");
  }

  delete(index: number): void {
    checkIndex(index, this.size());
    this.elements.splice(index, 1);
    this.$renumber((old) => (old > index || old === this.size() ? Math.max(0, old - 1) : old));
  }

  deleteAll(): void {
    this.elements.length = 0;
    this.$renumber(() => 0);
    this.onChange?.invoke("selection");
  }

  getString(index: number): string {
    return this.$element(index).body.text;
  }

  getImage(index: number): Image | null {
    return this.$element(index).image;
  }

  getFont(index: number): Font {
    return this.$element(index).body.font;
  }

  setFont(index: number, font: Font | null): void {
    const old = this.$element(index);
    this.elements[index] = { ...old, body: new Paragraph(old.body.text, font ?? textFont()) };
    this.onChange?.invoke("elements");
  }

  isSelected(index: number): boolean {
    const { checked } = this.$element(index);
    return this.type === Choice.MULTIPLE ? checked : index === this.$selected;
  }

  getSelectedIndex(): number {
    return this.type === Choice.MULTIPLE || this.size() === 0 ? -1 : this.$selected;
  }

  setSelectedIndex(index: number, selected: boolean): void {
    const element = this.$element(index);
    if (this.type === Choice.MULTIPLE) element.checked = Boolean(selected);
    else if (selected) this.cursor = this.$selected = index;
    this.onChange?.invoke("selection");
  }

  getSelectedFlags(flags: Flags): number {
    this.$checkFlags(flags);
    let count = 0;
    for (let i = 0; i < flags.length; i++) {
      const selected = i < this.size() && this.isSelected(i);
      // A typed array turns the boolean into 0 or 1.
      (flags as boolean[])[i] = selected;
      if (selected) count++;
    }
    return count;
  }

  setSelectedFlags(flags: Flags): void {
    this.$checkFlags(flags);
    if (this.type === Choice.MULTIPLE)
      for (const [i, element] of this.elements.entries()) element.checked = Boolean(flags[i]);
    else
      this.cursor = this.$selected = Math.max(
        0,
        this.elements.findIndex((_, i) => flags[i]),
      );
    this.onChange?.invoke("selection");
  }

  getFitPolicy(): number {
    return this.$fitPolicy;
  }

  setFitPolicy(policy: number): void {
    checkArgument(policy >= Choice.TEXT_WRAP_DEFAULT && policy <= Choice.TEXT_WRAP_OFF, "Unknown fit policy");
    this.$fitPolicy = policy;
    this.onChange?.invoke("elements");
  }

  private $element(index: number): Element {
    checkIndex(index, this.size());
    return this.elements[index];
  }

  private $checkFlags(flags: Flags): void {
    checkArgument(notNull(flags, "flags").length >= this.size(), "There must be a flag for each element");
  }

  /** Keeps the selection and the highlight on their elements when those move. */
  private $renumber(moved: (index: number) => number): void {
    this.$selected = moved(this.$selected);
    this.cursor = moved(this.cursor);
    this.onChange?.invoke("elements");
  }
}

function content(text: string, image: Image | null, font: Font): Omit<Element, "checked"> {
  return { body: new Paragraph(notNull(text, "text"), font), image, shown: snapshot(image) };
}
