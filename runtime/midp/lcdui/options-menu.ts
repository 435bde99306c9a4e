/** The menu that the left soft key opens when it has several commands. */
import type { PointerAction } from "../../kernel/host.ts";
import { KEYS } from "../../kernel/keys.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Callback } from "../../kernel/task.ts";
import type { Command } from "./command.ts";
import type { Displayable, KeyPhase } from "./displayable.ts";
import { actionOf, DOWN, FIRE, UP } from "./game-keys.ts";
import type { Graphics } from "./graphics.ts";
import { drawSoftBar, labelOf } from "./soft-keys.ts";
import { type Overlay, stage } from "./stage.ts";
import {
  boldFont,
  COLORS,
  drawLabel,
  drawPanel,
  drawScrollBar,
  fillHighlight,
  MARGIN,
  rowHeight,
  softBarHeight,
} from "./theme.ts";

const MAX_ROWS = 6;

export class OptionsMenu implements Overlay {
  private readonly $owner: Displayable;
  private readonly $commands: Command[];
  private readonly $rows: number;
  /** Where the first visible row starts. */
  private readonly $y: number;
  private $selected = 0;
  private $first = 0;

  constructor(owner: Displayable, commands: Command[]) {
    const bottom = Phone.current.screen.height - softBarHeight() - MARGIN;
    this.$owner = owner;
    this.$commands = commands;
    this.$rows = Math.min(commands.length, MAX_ROWS, Math.floor(bottom / rowHeight()));
    this.$y = bottom - this.$rows * rowHeight();
  }

  _key(phase: KeyPhase, code: number): Callback {
    const action = actionOf(code);
    const count = this.$commands.length;
    if (phase === "release") return;
    if (action === UP) return this.$select((this.$selected + count - 1) % count);
    if (action === DOWN) return this.$select((this.$selected + 1) % count);
    if (phase === "repeat") return;
    if (action === FIRE || code === KEYS.soft1) return this.$choose();
    if (code === KEYS.soft2 || code === KEYS.clear) stage().cover(null);
  }

  _pointer(action: PointerAction, _x: number, y: number): Callback {
    if (action === "wheel") return this.$select(Math.max(0, Math.min(this.$selected + y, this.$commands.length - 1)));
    const row = Math.floor((y - this.$y) / rowHeight());
    const inside = row >= 0 && row < this.$rows;
    // A drag past either end scrolls.
    if (inside || action === "drag") this.$select(Math.max(0, Math.min(this.$first + row, this.$commands.length - 1)));
    if (inside && action === "release") return this.$choose();
    if (!inside && action === "press") stage().cover(null);
  }

  _paint(g: Graphics, width: number, height: number): void {
    const inner = width - 2 * MARGIN;
    const rowsHeight = this.$rows * rowHeight();
    drawPanel(g, this.$y, rowsHeight, width, height);
    g.setFont(boldFont());
    for (let row = 0; row < this.$rows; row++) {
      const command = this.$commands[this.$first + row];
      const y = this.$y + row * rowHeight();
      g.setColor(COLORS.foreground);
      if (this.$first + row === this.$selected) fillHighlight(g, MARGIN, y, inner, rowHeight());
      drawLabel(g, command.getLongLabel() || labelOf(command), 2 * MARGIN, y, inner - 2 * MARGIN, rowHeight());
    }
    drawScrollBar(
      g,
      width - MARGIN,
      this.$y,
      rowsHeight,
      this.$first * rowHeight(),
      this.$commands.length * rowHeight(),
    );
    drawSoftBar(g, "Select", "Cancel", width, height);
  }

  private $select(index: number): void {
    if (index === this.$selected) return;
    this.$selected = index;
    this.$first = Math.max(Math.min(this.$first, index), index - this.$rows + 1);
    stage().cover(this);
  }

  private $choose(): Callback {
    const command = this.$commands[this.$selected];
    stage().cover(null);
    // The game runs on under the menu, and may have withdrawn the command.
    if (this.$owner._commands().includes(command)) return this.$owner._perform(command);
  }
}
