/** javax.microedition.lcdui.Screen: the title bar and ticker around content that a subclass draws. */

import type { Fiber } from "../../kernel/fiber.ts";
import type { PointerAction } from "../../kernel/host.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { isRevised } from "./current-setup.ts";
import { Displayable } from "./displayable.ts";
import { Graphics } from "./graphics.ts";
import { stage } from "./stage.ts";
import { COLORS, drawLabel, fillBar, MARGIN, softBarHeight, textFont, titleHeight } from "./theme.ts";
import type { Ticker } from "./ticker.ts";

const TICKER_STEP_MS = 50;
const TICKER_STEP = 2;

const tickerHeight = (): number => textFont().getHeight() + 1;
/** Without colour, a white row keeps the title apart from a highlighted first line. */
const ruleHeight = (): number => Number(Phone.current.setup.handset.bitsPerPixel === 1);

/** A Displayable that the phone draws in its own theme. */
export abstract class Screen extends Displayable {
  private $scrolling: Fiber | null = null;

  /** @internal Where the content starts. */
  _top(): number {
    return titleHeight() + (this._ticker ? tickerHeight() : ruleHeight());
  }

  /** @internal */
  _height(): number {
    return Phone.current.screen.height - softBarHeight() - this._top();
  }

  /** @internal */
  _render(): Callback {
    const { screen, bundle } = Phone.current;
    const { width } = screen;
    const g = new Graphics(screen);
    fillBar(g, 0, width, titleHeight());
    // The bar has one line, so a title ends at its first line break.
    const title = isRevised() ? this._title?.trim().split("\n")[0] : this._title;
    drawLabel(g, title || bundle.property("MIDlet-Name") || "", MARGIN, 0, width - 2 * MARGIN, titleHeight());
    g.fillRect(0, titleHeight(), width, ruleHeight());
    if (this._ticker) this.$paintTicker(g, this._ticker, width);
    const height = this._height();
    g._reset(0, this._top(), width, height);
    g.translate(0, this._top());
    g.setColor(COLORS.background);
    g.fillRect(0, 0, width, height);
    g.setColor(COLORS.foreground);
    return this._paintContent(g, width, height);
  }

  /** @internal */
  _pointer(action: PointerAction, x: number, y: number): Callback {
    return this._pointContent(action, x, action === "wheel" ? y : y - this._top());
  }

  /** @internal Draws on a cleared area with its origin at (0, 0), in the text's font and colour. */
  abstract _paintContent(g: Graphics, width: number, height: number): Callback;

  /** @internal The pointer, in the coordinates of the content. */
  abstract _pointContent(action: PointerAction, x: number, y: number): Callback;

  private $paintTicker(g: Graphics, ticker: Ticker, width: number): void {
    const text = ticker.getString().replace(/\s/g, " ");
    g.setColor(COLORS.track);
    g.fillRect(0, titleHeight(), width, tickerHeight());
    g.setColor(COLORS.foreground);
    g.setFont(textFont());
    g.drawString(text, width - (ticker._offset % (width + textFont().stringWidth(text))), titleHeight(), 0);
    this.$scrolling ??= Phone.current.spawn(call(this, this.$scrollTicker), TICKER_STEP_MS);
  }

  /** Each paint asks for one more step, so nothing runs once the screen is hidden. */
  private $scrollTicker(): void {
    this.$scrolling = null;
    if (!this._ticker || stage().visible !== this) return;
    this._ticker._offset += TICKER_STEP;
    this._invalidate();
  }
}
