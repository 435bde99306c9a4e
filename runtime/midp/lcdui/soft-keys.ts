/** Shares a screen's commands between the two soft keys and the Options menu, and draws their labels. */
import { Command } from "./command.ts";
import { Graphics } from "./graphics.ts";
import { drawLabel, fillBar, MARGIN, softBarHeight } from "./theme.ts";

/** The types that belong on the right soft key, the most fitting first. */
const LEAVING: number[] = [Command.BACK, Command.CANCEL, Command.STOP, Command.EXIT];

export interface SoftKeys {
  /** One command is on the key itself. Several make it open the Options menu. */
  readonly left: Command[];
  readonly right: Command | undefined;
}

/** `commands` are in the order of the menu. Two commands get a key each, whatever their types. */
export function assignSoftKeys(commands: Command[]): SoftKeys {
  const leaving = LEAVING.flatMap((type) => commands.filter((command) => command.getCommandType() === type));
  const right = leaving[0] ?? (commands.length === 2 ? commands[1] : undefined);
  return { left: commands.filter((command) => command !== right), right };
}

/** A command's label. Only `Alert.DISMISS_COMMAND` and `List.SELECT_COMMAND` are meant to have none. */
export function labelOf(command: Command): string {
  return command.getLabel() || (command.getCommandType() === Command.SCREEN ? "Select" : "OK");
}

export function drawSoftKeys(
  g: Graphics,
  { left, right }: SoftKeys,
  width: number,
  height: number,
  isSheer = false,
): void {
  const leftLabel = left.length > 1 ? "Options" : left.map(labelOf).join();
  drawSoftBar(g, leftLabel, right ? labelOf(right) : "", width, height, isSheer);
}

/** Draws the bar along the bottom of a screen of this size. A short label leaves its room to the other. */
export function drawSoftBar(
  g: Graphics,
  left: string,
  right: string,
  width: number,
  height: number,
  isSheer = false,
): void {
  const y = height - softBarHeight();
  fillBar(g, y, width, softBarHeight(), isSheer);
  const roomBeside = (other: string): number =>
    width - 3 * MARGIN - Math.min(g.getFont().stringWidth(other), (width - 3 * MARGIN) >> 1);
  drawLabel(g, left, MARGIN, y, roomBeside(right), softBarHeight());
  drawLabel(g, right, width - MARGIN, y, roomBeside(left), softBarHeight(), Graphics.RIGHT);
}
