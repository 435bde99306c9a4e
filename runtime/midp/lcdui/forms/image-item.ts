/** javax.microedition.lcdui.ImageItem. */
import type { Graphics } from "../graphics.ts";
import { type Image, snapshot } from "../image.ts";
import { checkAppearance, Item, type Place } from "./item.ts";
import { leftShare } from "./layout.ts";
import { drawButton } from "./look.ts";

const BUTTON_INSET = 4;

/** A picture in a Form. With a command it is a link or a button. */
export class ImageItem extends Item {
  private readonly $appearance: number;
  private $image: Image | null;
  private $shown: Image | null;
  private $altText: string | null;

  /** `layout` is made of the `LAYOUT_` flags, and `appearance` is `Item.PLAIN`, `HYPERLINK` or `BUTTON`. */
  constructor(
    label: string | null,
    image: Image | null,
    layout: number,
    altText: string | null,
    appearance: number = Item.PLAIN,
  ) {
    super(label);
    this._setLayout(layout);
    this.$appearance = checkAppearance(appearance);
    this.$image = image;
    this.$shown = snapshot(image);
    this.$altText = altText;
  }

  /** The image, or null. */
  getImage(): Image | null {
    return this.$image;
  }

  /** Replaces the image. Set a mutable one again to show what was drawn on it since. */
  setImage(image: Image | null): void {
    this.$image = image;
    this.$shown = snapshot(image);
    this._resized();
  }

  /** The text for a phone that cannot show the image. This one always can. */
  getAltText(): string | null {
    return this.$altText;
  }

  /** Replaces that text. */
  setAltText(text: string | null): void {
    this.$altText = text;
  }

  /** `Item.PLAIN`, `HYPERLINK` or `BUTTON`. */
  getAppearanceMode(): number {
    return this.$appearance;
  }

  /** @internal */
  override _flow(): number {
    const startsRow = this._caption.text !== "" && !(this._layout & Item.LAYOUT_2);
    return this._layout | (startsRow ? Item.LAYOUT_NEWLINE_BEFORE : 0);
  }

  /** @internal MIDP 1.0 games centre a logo, and expect the text under it at the left. */
  override _alignsRest(): boolean {
    return (this._layout & Item.LAYOUT_2) !== 0;
  }

  /** @internal */
  override _minWidth(): number {
    return this._contentWidth();
  }

  /** @internal */
  override _contentWidth(): number {
    return (this.$shown?.getWidth() ?? 0) + this.$frame();
  }

  /** @internal */
  _contentHeight(): number {
    return (this.$shown?.getHeight() ?? 0) + this.$frame();
  }

  /** @internal */
  _paint(g: Graphics, { width, height, alignment }: Place, focused: boolean): void {
    const image = this.$shown;
    if (this.$frame() > 0) drawButton(g, width, height, focused);
    if (!image) return;
    // An image that is wider than the form spreads into both margins.
    const slack = width - image.getWidth();
    const share = this.$frame() > 0 ? 0.5 : leftShare(alignment || this._layout);
    const x = slack < 0 ? Math.max(Math.ceil(slack / 2), -g.getTranslateX()) : Math.floor(slack * share);
    g.drawImage(image, x, (height - image.getHeight()) >> 1, 0);
  }

  private $frame(): number {
    const isEmpty = !this.$shown && !this._caption.text;
    return this.$appearance === Item.BUTTON && !isEmpty ? 2 * BUTTON_INSET : 0;
  }
}
