/** com.nokia.mid.ui.FullCanvas. */
import { KEYS } from "../../kernel/keys.ts";
import { IllegalStateException } from "../../kernel/throwable.ts";
import { Canvas } from "../lcdui/canvas.ts";
import type { Command, CommandListener } from "../lcdui/command.ts";

/** A Canvas that has the whole screen and no commands, so the soft keys always reach `keyPressed`. */
export abstract class FullCanvas extends Canvas {
  static readonly KEY_UP_ARROW = KEYS.up;
  static readonly KEY_DOWN_ARROW = KEYS.down;
  static readonly KEY_LEFT_ARROW = KEYS.left;
  static readonly KEY_RIGHT_ARROW = KEYS.right;
  static readonly KEY_SOFTKEY1 = KEYS.soft1;
  static readonly KEY_SOFTKEY2 = KEYS.soft2;
  static readonly KEY_SOFTKEY3 = KEYS.fire;
  static readonly KEY_SEND = KEYS.send;
  static readonly KEY_END = KEYS.end;

  /** Throws IllegalStateException. */
  override addCommand(_command: Command): void {
    throw new IllegalStateException("A FullCanvas has no commands");
  }

  /** Throws IllegalStateException. */
  override setCommandListener(_listener: CommandListener | null): void {
    throw new IllegalStateException("A FullCanvas has no commands");
  }
}
