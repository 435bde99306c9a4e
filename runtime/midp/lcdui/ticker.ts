/** javax.microedition.lcdui.Ticker. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";

/** Text that scrolls under the title of a Screen. Several screens may share one. */
export class Ticker extends JavaObject {
  /** @internal How many pixels it has scrolled. */
  _offset = 0;
  private $text: string;

  /** A ticker that scrolls this text. */
  constructor(text: string) {
    super();
    this.$text = notNull(text, "text");
  }

  /** The text that scrolls. */
  getString(): string {
    return this.$text;
  }

  /** Replaces the text, which starts again from the right. */
  setString(text: string): void {
    this.$text = notNull(text, "text");
    this._offset = 0;
  }
}
