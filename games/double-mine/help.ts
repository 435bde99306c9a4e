/** Double Mine's help. */
import type { InputDevice } from "candybar";
import { controlPages } from "../kit/controls.ts";
import { FIRE } from "../kit/keys.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import { fieldWith, MINE } from "../kit/mines/field.ts";
import type { Page } from "../kit/pages.ts";
import { stamp } from "../kit/paint.ts";
import { CELL, createTiles, paintRivals } from "./art.ts";

const EXAMPLE = fieldWith({ width: 7, height: 3, mines: 4 }, [0, 9, 14, 16]);

const RULES: Page[] = [
  [
    "THE HUNT",
    "52 mines lie hidden in 16x16 cells, and here you want them! The first to dig up 27 wins. 26 each is a draw.\n\n" +
      "Find a mine and you dig again. Miss, and the turn passes. Player1 is blue and starts.",
    (g) => paintRivals(g, 26, 12),
  ],
  [
    "NUMBERS",
    "A miss shows how many of the 8 cells round it are mines.\n\n" +
      "That is a clue for the other player too, and a zero opens a whole clearing.",
    (g) => {
      const { mines, numbers } = createTiles();
      EXAMPLE.cells.forEach((value, cell) => {
        const [x, y] = [cell % EXAMPLE.width, Math.floor(cell / EXAMPLE.width)];
        stamp(g, value === MINE ? mines[cell % 2] : numbers[value], 39 + x * CELL, 16 + y * CELL);
      });
    },
  ],
  [
    "THE PANEL",
    "From the top it shows blue's score, the mines left, red's score, a map, and the flag of the player to move.\n\n" +
      "The box on the map is the part of the field that you see.\n\nA coloured corner marks each player's last dig.",
  ],
];

export function help(device: InputDevice): Page[] {
  const controls = controlPages(device, [
    ["Dig", FIRE, "Click", "Tap"],
    ["Scroll", "Move past the edge", "Wheel, drag, map", "Drag, or tap the map"],
  ]);
  return [...RULES, ...controls, LINK_HELP];
}
