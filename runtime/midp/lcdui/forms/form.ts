/** javax.microedition.lcdui.Form. */
import { checkIndex, checkState, notNull } from "../../../java/lang/check.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { Image } from "../image.ts";
import { ImageItem } from "./image-item.ts";
import { formWidth, Item } from "./item.ts";
import { ItemScreen } from "./item-screen.ts";
import { StringItem } from "./string-item.ts";

/** Told when the player changes an item. Changes that the game makes are not reported. */
export interface ItemStateListener {
  /** Called on the event thread, with the item that changed. */
  itemStateChanged(item: Item): Callback;
}

/** A screen of items, which scrolls. An item can be in only one form at a time. */
export class Form extends ItemScreen {
  private $listener: ItemStateListener | null = null;

  /** A form with these items, or an empty one. */
  constructor(title: string | null, items: ArrayLike<Item> | null = null) {
    super(title, "form");
    const all = Array.from(items ?? [], checkFree);
    checkState(new Set(all).size === all.length, "An item is in the array twice");
    for (const item of all) this._splice(this._pane.items.length, 0, item);
  }

  /** Adds an item at the end, and gives its index. A string becomes a StringItem, and an image an ImageItem. */
  append(content: Item | string | Image): number {
    const index = this._pane.items.length;
    this._splice(index, 0, checkFree(toItem(notNull(content, "item"))));
    return index;
  }

  /** Adds an item before the one at `index`. */
  insert(index: number, item: Item): void {
    checkIndex(index, this._pane.items.length + 1);
    this._splice(index, 0, checkFree(item));
  }

  /** Replaces an item. */
  set(index: number, item: Item): void {
    checkIndex(index, this._pane.items.length);
    this._splice(index, 1, checkFree(item));
  }

  /** Removes an item. */
  delete(index: number): void {
    checkIndex(index, this._pane.items.length);
    this._splice(index, 1);
  }

  /** Removes every item. */
  deleteAll(): void {
    this._splice(0, this._pane.items.length);
  }

  /** The item at `index`. */
  get(index: number): Item {
    checkIndex(index, this._pane.items.length);
    return this._pane.items[index];
  }

  /** The number of items. */
  size(): number {
    return this._pane.items.length;
  }

  /** Names who is told when the player changes an item, in place of any other. */
  setItemStateListener(listener: ItemStateListener | null): void {
    this.$listener = listener;
  }

  /** @internal The width that there is for items. */
  override _width(): number {
    return formWidth();
  }

  /** @internal */
  override _edited(item: Item): Callback {
    return this.$listener?.itemStateChanged(item);
  }
}

function toItem(content: Item | string | Image): Item {
  if (typeof content === "string") return new StringItem(null, content);
  return content instanceof Item ? content : new ImageItem(null, content, Item.LAYOUT_DEFAULT, null);
}

function checkFree(item: Item): Item {
  checkState(!notNull(item, "item")._isOwned(), "The item already belongs to a Form or an Alert");
  return item;
}
