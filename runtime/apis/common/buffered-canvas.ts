/** What Siemens' `GameCanvas` and Motorola's `GameScreen` share. In Java neither extends MIDP's later `GameCanvas`. */
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { Canvas } from "../../midp/lcdui/canvas.ts";
import { Image } from "../../midp/lcdui/image.ts";
import { input } from "../../midp/lcdui/input.ts";
import { stage } from "../../midp/lcdui/stage.ts";

/** A Canvas with an off-screen buffer, which starts white, and keys that can be polled. */
export abstract class BufferedCanvas extends Canvas {
  /** @internal */
  readonly _buffer = Image.createImage(Phone.current.screen.width, Phone.current.screen.height);

  /** Shows the buffer, or a part of it, and waits for the frame: `yield* this.flushGraphics()`. */
  flushGraphics(): Task;
  flushGraphics(x: number, y: number, width: number, height: number): Task;
  flushGraphics(x = 0, y = 0, width = Infinity, height = Infinity): Task {
    return Phone.current.blocking("flushGraphics", call(this, this.$flush, x, y, width, height));
  }

  /** @internal A bit for each game action whose key is down, or was pressed since the last call. */
  _poll(): number {
    return stage().visible === this ? input().poll() : 0;
  }

  private $flush(x: number, y: number, width: number, height: number): Callback {
    stage().countAsk();
    if (stage().visible !== this) return stage().skipFrame();
    Phone.current.screen.copyFrom(this._buffer._surface, x, y, width, Math.min(height, this._paintedHeight() - y));
    return stage().present();
  }
}
