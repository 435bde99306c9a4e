/** javax.microedition.lcdui.ChoiceGroup. */
import { checkArgument } from "../../../java/lang/check.ts";
import type { Image } from "../image.ts";
import { Choice } from "./choice.ts";
import { ChoiceItem } from "./choice-item.ts";
import { ChoiceModel } from "./choice-model.ts";
import { forwardMethods } from "./forward.ts";

export interface ChoiceGroup extends Choice {}

/** Radio buttons, check boxes or a pop-up list in a Form. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: forwardMethods supplies the interface's methods.
export class ChoiceGroup extends ChoiceItem {
  /** Radio buttons: one element is selected. */
  static readonly EXCLUSIVE = Choice.EXCLUSIVE;
  /** Check boxes: any elements may be selected. */
  static readonly MULTIPLE = Choice.MULTIPLE;
  /** Shows only the selected element, and opens to offer the rest. */
  static readonly POPUP = Choice.POPUP;

  /** `type` is EXCLUSIVE, MULTIPLE or POPUP. `images` is null, or has an image or null for each text. */
  constructor(
    label: string | null,
    type: number,
    texts: ArrayLike<string> = [],
    images: ArrayLike<Image | null> | null = null,
  ) {
    super(label, new ChoiceModel(type, texts, images), "group");
    checkArgument(
      type === Choice.EXCLUSIVE || type === Choice.MULTIPLE || type === Choice.POPUP,
      "Unknown type of ChoiceGroup",
    );
  }
}

forwardMethods(ChoiceGroup, ChoiceModel);
