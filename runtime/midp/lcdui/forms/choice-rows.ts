/** The elements of a choice laid out as rows: a mark, an image and a text in each. */
import type { Graphics } from "../graphics.ts";
import { COLORS, drawLabel, fillHighlight, MARGIN, padding, SCROLL_BAR_WIDTH } from "../theme.ts";
import { Choice } from "./choice.ts";
import type { ChoiceModel, Element } from "./choice-model.ts";
import type { Span } from "./item.ts";
import { drawMark, MARK_SIZE } from "./look.ts";

/** A List has taller rows than a group in a Form, and leaves room for the scroll bar that lies over them. */
export type RowStyle = "list" | "group";

const GAP = 4;

export class ChoiceRows {
  readonly width: number;
  readonly height: number;
  private readonly $model: ChoiceModel;
  private readonly $elements: readonly Element[];
  private readonly $left: number;
  private readonly $right: number;
  /** Where each row starts, and then where the last ends. */
  private readonly $tops = [0];

  constructor(model: ChoiceModel, width: number, style: RowStyle) {
    const isList = style === "list";
    this.width = width;
    this.$model = model;
    this.$elements = [...model.elements];
    this.$left = isList ? MARGIN + 2 : 3;
    this.$right = width - (isList ? SCROLL_BAR_WIDTH + 2 : 2);
    // Marks must not touch, however small the text.
    const least = model.type === Choice.IMPLICIT ? 0 : MARK_SIZE;
    let y = 0;
    for (const element of this.$elements) {
      const content = Math.max(this.$textHeight(element), element.shown?.getHeight() ?? 0, least);
      y += content + (isList ? 2 + 2 * padding() : 1 + padding());
      this.$tops.push(y);
    }
    this.height = y;
  }

  span(index: number): Span {
    return [this.$tops[index] ?? 0, this.$tops[index + 1] ?? 0];
  }

  /** The element at a height, or -1. */
  indexAt(y: number): number {
    return y < 0 || y >= this.height ? -1 : this.$tops.findIndex((top) => top > y) - 1;
  }

  /** Draws the rows that the clip shows. `highlighted` is an index, or -1. */
  paint(g: Graphics, highlighted: number): void {
    const top = g.getClipY();
    const bottom = top + g.getClipHeight();
    this.$elements.forEach((element, index) => {
      const [y, end] = this.span(index);
      if (end > top && y < bottom) this.$paintRow(g, element, index, y, end - y, index === highlighted);
    });
  }

  private $paintRow(
    g: Graphics,
    element: Element,
    index: number,
    y: number,
    height: number,
    highlighted: boolean,
  ): void {
    const { body, shown } = element;
    const { type } = this.$model;
    const middle = (size: number): number => y + ((height - size + 1) >> 1);
    if (highlighted) fillHighlight(g, 0, y, this.width, height);
    if (type !== Choice.IMPLICIT) {
      const isCheckBox = type === Choice.MULTIPLE;
      const selected = isCheckBox ? element.checked : index === this.$model.getSelectedIndex();
      drawMark(g, this.$left, middle(MARK_SIZE), !isCheckBox, selected);
    }
    const x = this.$textLeft(element);
    if (shown) g.drawImage(shown, this.$imageLeft(), middle(shown.getHeight()), 0);
    g.setColor(highlighted ? COLORS.highlightText : COLORS.foreground);
    g.setFont(body.font);
    if (this.$wraps()) body.paint(g, x, middle(this.$textHeight(element)), this.$right - x);
    else drawLabel(g, body.text, x, y, this.$right - x, height);
  }

  private $wraps(): boolean {
    return this.$model.getFitPolicy() !== Choice.TEXT_WRAP_OFF;
  }

  private $imageLeft(): number {
    return this.$left + (this.$model.type === Choice.IMPLICIT ? 0 : MARK_SIZE + GAP);
  }

  /** However wide the image, the text keeps a third of the row. */
  private $textLeft({ shown }: Element): number {
    return Math.min(this.$imageLeft() + (shown ? shown.getWidth() + GAP : 0), Math.floor((2 * this.width) / 3));
  }

  private $textHeight(element: Element): number {
    const { body } = element;
    return (this.$wraps() && body.height(this.$right - this.$textLeft(element))) || body.font.getHeight();
  }
}
