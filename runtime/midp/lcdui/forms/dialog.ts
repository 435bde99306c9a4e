/** A panel over a form, which an item opens to be edited. The left soft key or the select key accepts it. */
import type { PointerAction } from "../../../kernel/host.ts";
import { KEYS } from "../../../kernel/keys.ts";
import { Phone } from "../../../kernel/phone.ts";
import type { Callback } from "../../../kernel/task.ts";
import type { KeyPhase } from "../displayable.ts";
import type { Graphics } from "../graphics.ts";
import { drawSoftBar } from "../soft-keys.ts";
import { type Overlay, stage } from "../stage.ts";
import { drawPanel, MARGIN, softBarHeight } from "../theme.ts";

export abstract class Dialog implements Overlay {
  /** The size of the panel, which stands on the soft-key bar. */
  protected readonly width = Phone.current.screen.width - 2 * MARGIN;
  protected readonly maxHeight = Phone.current.screen.height - softBarHeight() - 2 * MARGIN;
  protected abstract readonly height: number;

  _key(phase: KeyPhase, code: number): Callback {
    if (phase === "release") return;
    stage().refresh();
    if (phase === "press" && code === KEYS.soft2) return stage().cover(null);
    if (phase === "press" && (code === KEYS.soft1 || code === KEYS.fire)) return this.close();
    return this.key(code);
  }

  _pointer(action: PointerAction, x: number, y: number): Callback {
    if (action !== "press" && action !== "drag" && action !== "release") return;
    if (action === "press" && y < this.$top()) return stage().cover(null);
    stage().refresh();
    return this.point(action, x - MARGIN, y - this.$top());
  }

  _paint(g: Graphics, width: number, height: number): void {
    drawPanel(g, this.$top(), this.height, width, height);
    drawSoftBar(g, "OK", "Cancel", width, height);
    g.translate(MARGIN, this.$top());
    g.clipRect(0, 0, this.width, this.height);
    this.paint(g);
  }

  /** Closes the panel and keeps what was chosen. */
  protected close(): Callback {
    stage().cover(null);
    return this.accept();
  }

  protected abstract accept(): Callback;
  /** A press or a repeat of any other key. */
  protected abstract key(code: number): Callback;
  /** The pointer, in the coordinates of the panel. */
  protected abstract point(action: PointerAction, x: number, y: number): Callback;
  protected abstract paint(g: Graphics): void;

  private $top(): number {
    return MARGIN + this.maxHeight - this.height;
  }
}
