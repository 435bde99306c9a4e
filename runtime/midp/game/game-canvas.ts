/** javax.microedition.lcdui.game.GameCanvas. */

import { notNull } from "../../java/lang/check.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { Canvas } from "../lcdui/canvas.ts";
import type { KeyPhase } from "../lcdui/displayable.ts";
import { actionOf } from "../lcdui/game-keys.ts";
import type { Graphics } from "../lcdui/graphics.ts";
import { Image } from "../lcdui/image.ts";
import { input } from "../lcdui/input.ts";
import { stage } from "../lcdui/stage.ts";

/** A Canvas for a game loop: draw on `getGraphics()`, poll `getKeyStates()`, and `yield* flushGraphics()`. */
export abstract class GameCanvas extends Canvas {
  /** The bit of `getKeyStates` for `Canvas.UP`. */
  static readonly UP_PRESSED = 1 << Canvas.UP;
  /** The bit of `getKeyStates` for `Canvas.LEFT`. */
  static readonly LEFT_PRESSED = 1 << Canvas.LEFT;
  /** The bit of `getKeyStates` for `Canvas.RIGHT`. */
  static readonly RIGHT_PRESSED = 1 << Canvas.RIGHT;
  /** The bit of `getKeyStates` for `Canvas.DOWN`. */
  static readonly DOWN_PRESSED = 1 << Canvas.DOWN;
  /** The bit of `getKeyStates` for `Canvas.FIRE`. */
  static readonly FIRE_PRESSED = 1 << Canvas.FIRE;
  /** The bit of `getKeyStates` for `Canvas.GAME_A`. */
  static readonly GAME_A_PRESSED = 1 << Canvas.GAME_A;
  /** The bit of `getKeyStates` for `Canvas.GAME_B`. */
  static readonly GAME_B_PRESSED = 1 << Canvas.GAME_B;
  /** The bit of `getKeyStates` for `Canvas.GAME_C`. */
  static readonly GAME_C_PRESSED = 1 << Canvas.GAME_C;
  /** The bit of `getKeyStates` for `Canvas.GAME_D`. */
  static readonly GAME_D_PRESSED = 1 << Canvas.GAME_D;

  private readonly $buffer = Image.createImage(Phone.current.screen.width, Phone.current.screen.height);
  private readonly $suppressKeyEvents: boolean;

  /** With `suppressKeyEvents`, keys that have a game action do not reach `keyPressed` and its like. */
  constructor(suppressKeyEvents: boolean) {
    super();
    this.$suppressKeyEvents = suppressKeyEvents;
  }

  /** A new Graphics for the off-screen buffer, which starts white. Get it once and keep it. */
  protected getGraphics(): Graphics {
    return this.$buffer.getGraphics();
  }

  /** The `_PRESSED` bits of the keys that are down, or were pressed since the last call. */
  getKeyStates(): number {
    return stage().visible === this ? input().poll() : 0;
  }

  /** Shows the buffer, or a part of it, and waits for the frame: `yield* this.flushGraphics()`. */
  flushGraphics(): Task;
  flushGraphics(x: number, y: number, width: number, height: number): Task;
  flushGraphics(x = 0, y = 0, width = Infinity, height = Infinity): Task {
    return Phone.current.blocking(
      "flushGraphics",
      call(this, this.$flush, Math.max(0, x), Math.max(0, y), x + width, y + height),
    );
  }

  /** Draws the buffer. */
  paint(g: Graphics): Callback {
    notNull(g, "g").drawImage(this.$buffer, 0, 0, 0);
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    if (!this.$suppressKeyEvents || !actionOf(code)) return super._key(phase, code);
  }

  private $flush(left: number, top: number, right: number, bottom: number): Callback {
    stage().countAsk();
    if (stage().visible !== this) return stage().skipFrame();
    const { screen } = Phone.current;
    const width = Math.min(right, screen.width) - left;
    const height = Math.min(bottom, this._paintedHeight()) - top;
    if (width <= 0 || height <= 0) return;
    screen.copyFrom(this.$buffer._surface, left, top, width, height);
    return stage().present();
  }
}
