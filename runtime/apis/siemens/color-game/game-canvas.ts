/** com.siemens.mp.color_game.GameCanvas. */
import type { Callback } from "../../../kernel/task.ts";
import { Canvas } from "../../../midp/lcdui/canvas.ts";
import type { KeyPhase } from "../../../midp/lcdui/displayable.ts";
import { actionOf } from "../../../midp/lcdui/game-keys.ts";
import type { Graphics } from "../../../midp/lcdui/graphics.ts";
import { BufferedCanvas } from "../../common/buffered-canvas.ts";

/** Siemens' draft of MIDP's GameCanvas, which works in the same way. */
export abstract class GameCanvas extends BufferedCanvas {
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

  private readonly $suppressKeyEvents: boolean;

  /** With `suppressKeyEvents`, keys that have a game action do not reach `keyPressed` and its like. */
  constructor(suppressKeyEvents: boolean) {
    super();
    this.$suppressKeyEvents = suppressKeyEvents;
  }

  /** A new Graphics for the off-screen buffer. */
  protected getGraphics(): Graphics {
    return this._buffer.getGraphics();
  }

  /** The bits of the keys that are down, or were pressed since the last call. */
  getKeyStates(): number {
    return this._poll();
  }

  /** Draws the buffer. */
  paint(g: Graphics): Callback {
    g.drawImage(this._buffer, 0, 0, 0);
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    if (!this.$suppressKeyEvents || !actionOf(code)) return super._key(phase, code);
  }
}
