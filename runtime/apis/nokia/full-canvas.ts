/** com.nokia.mid.ui.FullCanvas. */

import { IllegalStateException } from "../../java/lang/throwable.ts";
import { KEYS } from "../../kernel/keys.ts";
import { Canvas } from "../../midp/lcdui/canvas.ts";
import type { Command, CommandListener } from "../../midp/lcdui/command.ts";

/** A Canvas that has the whole screen and no commands, so the soft keys always reach `keyPressed`. */
export abstract class FullCanvas extends Canvas {
  /** The key code of the joystick pushed up. */
  static readonly KEY_UP_ARROW = KEYS.up;
  /** The key code of the joystick pushed down. */
  static readonly KEY_DOWN_ARROW = KEYS.down;
  /** The key code of the joystick pushed left. */
  static readonly KEY_LEFT_ARROW = KEYS.left;
  /** The key code of the joystick pushed right. */
  static readonly KEY_RIGHT_ARROW = KEYS.right;
  /** The key code of the left soft key. */
  static readonly KEY_SOFTKEY1 = KEYS.soft1;
  /** The key code of the right soft key. */
  static readonly KEY_SOFTKEY2 = KEYS.soft2;
  /** The key code of the joystick pressed in. */
  static readonly KEY_SOFTKEY3 = KEYS.fire;
  /** The key code of the green key. */
  static readonly KEY_SEND = KEYS.send;
  /** The key code of the red key. */
  static readonly KEY_END = KEYS.end;

  /** @internal */
  override _fullScreen = true;

  /** Throws IllegalStateException. */
  override addCommand(_command: Command): void {
    throw new IllegalStateException("A FullCanvas has no commands");
  }

  /** Throws IllegalStateException. */
  override setCommandListener(_listener: CommandListener | null): void {
    throw new IllegalStateException("A FullCanvas has no commands");
  }
}
