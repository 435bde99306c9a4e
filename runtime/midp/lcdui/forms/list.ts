/** javax.microedition.lcdui.List. */
import { checkArgument } from "../../../java/lang/check.ts";
import type { Callback } from "../../../kernel/task.ts";
import { Command } from "../command.ts";
import type { Image } from "../image.ts";
import { assignSoftKeys } from "../soft-keys.ts";
import { Choice } from "./choice.ts";
import { ChoiceItem } from "./choice-item.ts";
import { ChoiceModel } from "./choice-model.ts";
import { forwardMethods } from "./forward.ts";
import { ItemScreen } from "./item-screen.ts";

export interface List extends Choice {}

/** A screen of choices: a menu, radio buttons or check boxes. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: forwardMethods supplies the interface's methods.
export class List extends ItemScreen {
  /** Radio buttons: one element is selected. */
  static readonly EXCLUSIVE = Choice.EXCLUSIVE;
  /** Check boxes: any elements may be selected. */
  static readonly MULTIPLE = Choice.MULTIPLE;
  /** A menu: picking an element tells the CommandListener. */
  static readonly IMPLICIT = Choice.IMPLICIT;
  /** What the CommandListener of an IMPLICIT list is given when the player picks an element. */
  static readonly SELECT_COMMAND: Command = new Command("", Command.SCREEN, 0);

  /** @internal */
  readonly _model: ChoiceModel;
  private $selectCommand: Command | null;

  /** `type` is IMPLICIT, EXCLUSIVE or MULTIPLE. `images` is null, or has an image or null for each text. */
  constructor(
    title: string | null,
    type: number,
    texts: ArrayLike<string> = [],
    images: ArrayLike<Image | null> | null = null,
  ) {
    super(title, "list");
    checkArgument(type >= Choice.EXCLUSIVE && type <= Choice.IMPLICIT, "Unknown type of List");
    this._model = new ChoiceModel(type, texts, images);
    this.$selectCommand = type === Choice.IMPLICIT ? List.SELECT_COMMAND : null;
    this._splice(0, 0, new ChoiceItem(null, this._model, "list"));
  }

  /** Adds a command to an IMPLICIT list, and has it stand for picking an element. With null, picking does nothing. */
  setSelectCommand(command: Command | null): void {
    if (this._model.type !== Choice.IMPLICIT) return;
    this.$selectCommand = command;
    if (command && command !== List.SELECT_COMMAND) super.addCommand(command);
    this._invalidate();
  }

  /** Removes a command. If it was the select command, the list is left without one. */
  override removeCommand(command: Command | null): void {
    if (command === this.$selectCommand) this.$selectCommand = null;
    super.removeCommand(command);
    this._invalidate();
  }

  /** @internal */
  override _commands(): Command[] {
    const select = this.$selectCommand;
    if (!select) return this._added;
    const others = this._added.filter((command) => command !== select);
    // SELECT_COMMAND takes the left soft key only if that is free, so it never pushes a game's own command into a menu.
    const isOffered = this._added.includes(select) || assignSoftKeys(others).left.length === 0;
    return isOffered && this._model.size() > 0 ? [select, ...others] : others;
  }

  /** @internal */
  override _select(): Callback {
    if (this.$selectCommand && this._model.size() > 0) return this._perform(this.$selectCommand);
  }

  /** @internal */
  override _fire(): Callback {
    return this.$selectCommand && this._model.size() > 0 ? this._select() : super._fire();
  }
}

forwardMethods(List, ChoiceModel);
