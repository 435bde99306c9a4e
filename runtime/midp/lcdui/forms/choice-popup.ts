/** The open list of a POPUP ChoiceGroup. */

import type { PointerAction } from "../../../kernel/host.ts";
import type { Call } from "../../../kernel/routine.ts";
import type { Callback } from "../../../kernel/task.ts";
import { actionOf, DOWN, FIRE, UP } from "../game-keys.ts";
import type { Graphics } from "../graphics.ts";
import { drawScrollBar } from "../theme.ts";
import type { ChoiceModel } from "./choice-model.ts";
import { ChoiceRows } from "./choice-rows.ts";
import { Dialog } from "./dialog.ts";
import { Drag } from "./drag.ts";
import { Viewport } from "./viewport.ts";

export class ChoicePopup extends Dialog {
  protected readonly height: number;
  private readonly $rows: ChoiceRows;
  private readonly $count: number;
  private readonly $choose: Call<[index: number], Callback>;
  private readonly $view = new Viewport();
  private $cursor = 0;
  private $drag: Drag | null = null;

  constructor(model: ChoiceModel, choose: Call<[index: number], Callback>) {
    super();
    this.$rows = new ChoiceRows(model, this.width, "list");
    this.$count = model.size();
    this.$choose = choose;
    this.$view.total = this.$rows.height;
    this.height = this.$view.height = Math.min(this.$rows.height, this.maxHeight);
    this.$highlight(model.getSelectedIndex());
  }

  protected accept(): Callback {
    return this.$choose.invoke(this.$cursor);
  }

  protected key(code: number): Callback {
    const action = actionOf(code);
    if (action === FIRE) return this.close();
    if (action === UP || action === DOWN)
      this.$highlight((this.$cursor + (action === UP ? this.$count - 1 : 1)) % this.$count);
  }

  protected point(action: PointerAction, _x: number, y: number): Callback {
    if (action === "press") this.$drag = new Drag(this.$view, y);
    const index = this.$rows.indexAt(y + this.$view.top);
    if (this.$drag?.moveTo(y) || action !== "release" || index < 0) return;
    this.$cursor = index;
    return this.close();
  }

  protected paint(g: Graphics): void {
    const { top, total } = this.$view;
    g.translate(0, -top);
    this.$rows.paint(g, this.$cursor);
    drawScrollBar(g, this.width, top, this.height, top, total);
  }

  private $highlight(index: number): void {
    this.$cursor = index;
    this.$view.reveal(this.$rows.span(index));
  }
}
