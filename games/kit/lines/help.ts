/** The help that the line games share. */
import type { Graphics } from "candybar";
import type { Control } from "../controls.ts";
import { CLEAR, FIRE, STAR } from "../keys.ts";
import type { Page } from "../pages.ts";
import { HEIGHT, MIDDLE, WIDTH } from "../paint.ts";
import type { Table } from "./table.ts";

export const LINE_CONTROLS: readonly Control[] = [
  ["Place", FIRE, "Click", "Tap"],
  ["Undo", CLEAR, "Click its label", "Tap its label"],
  ["Review", STAR],
];

/** Pages on how to play well, with pictures cut from the game's own table. */
export function tacticsHelp(table: Table): Page[] {
  return [
    [
      "DEFENCE",
      "Four in a line must be stopped at once. So must three with both ends open, or they become a four with two " +
        "ways to win.",
      (g) => paintExample(g, table, ["........", "...o.o..", ".+xxx...", "........"]),
    ],
    [
      "ATTACK",
      "To win, make two threats with one stone. Only one of them can be stopped.",
      (g) => paintExample(g, table, ["........", "..xx+...", "..oox...", "...oxo..", "........"]),
    ],
  ];
}

/** Rows of `x` for black and `o` for white, with `+` for the next move. */
function paintExample(g: Graphics, table: Table, rows: readonly string[]): void {
  const { x, y, cell: side, columns } = table.theme.layout;
  const [width, height] = [rows[0].length * side, rows.length * side];
  const [left, top] = [MIDDLE - (width >> 1), 8];
  const cellsOf = (mark: string): number[] =>
    rows.flatMap((row, down) =>
      [...row].flatMap((at, across) => (at === mark ? (down + 1) * columns + across + 1 : [])),
    );
  const [black, white] = [cellsOf("x"), cellsOf("o")];
  const [dx, dy] = [left - x - side, top - y - side];
  g.setColor(0);
  g.drawRect(left - 1, top - 1, width + 1, height + 1);
  g.setClip(left, top, width, height);
  g.translate(dx, dy);
  table.paintGround(g);
  for (const cell of black) table.paintStones(g, [cell], 0);
  for (const cell of white) table.paintStones(g, [cell], 1);
  table.paintCursor(g, cellsOf("+")[0], black.length > white.length ? 1 : 0);
  g.translate(-dx, -dy);
  g.setClip(-g.getTranslateX(), -g.getTranslateY(), WIDTH, HEIGHT);
}
