/** javax.microedition.lcdui.TextBox. */

import type { EditableText } from "./editable-text.ts";
import { forwardMethods } from "./forward.ts";
import { ItemScreen } from "./item-screen.ts";
import { rowGap } from "./look.ts";
import { TextField } from "./text-field.ts";
import { TextModel } from "./text-model.ts";

export interface TextBox extends EditableText {}

/** A screen of text to edit, as in a TextField. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: forwardMethods supplies the interface's methods.
export class TextBox extends ItemScreen {
  /** @internal */
  readonly _model: TextModel;
  private readonly $field: TextField;

  /** `constraints` is one of TextField's, with its flags. */
  constructor(title: string | null, text: string | null, maxSize: number, constraints: number) {
    super(title, "page");
    this.$field = new TextField(null, text, maxSize, constraints);
    this._model = this.$field._model;
    this._splice(0, 0, this.$field);
    this._reveal(this.$field);
    this.$fill();
  }

  /** @internal The ticker takes some of the height. */
  override _changed(): void {
    super._changed();
    this.$fill();
  }

  private $fill(): void {
    this.$field.setPreferredSize(-1, Math.max(0, this._height() - 2 * rowGap()));
  }
}

forwardMethods(TextBox, TextModel);
