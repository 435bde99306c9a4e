/** Minesweeper: open every cell that holds no mine. */

import type { InputDevice } from "candybar";
import { controlPages } from "../kit/controls.ts";
import type { Game } from "../kit/game.ts";
import { FIRE, POUND, RIGHT_SOFT, STAR } from "../kit/keys.ts";
import { paintExample } from "../kit/mines/example.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { look } from "./look.ts";
import { NO_GUESS, SIZE, ZOOM } from "./options.ts";
import { MinesweeperScreen } from "./screen.ts";
import { Tiles } from "./tiles.ts";

const MISSION: Page = [
  "THE MISSION",
  "Open every cell that holds no mine. The first one is always safe.\n\n" +
    "A number counts the mines in the 8 cells round it. Flag a mine when you are sure: a flagged cell cannot be opened.",
  (g) => paintExample(g, (face) => new Tiles(16).get(face)),
];

const ADVICE: readonly Page[] = [
  [
    "GOING FASTER",
    "Open a number that has all its flags to open the rest round it.\n\n" +
      "3BV is the fewest openings that clear a field, so 3BV per second compares your speed on easy and hard ones.",
  ],
  [
    "STUCK?",
    "Hint rings a cell that must be safe, frames the numbers that prove it, and dots the mines that they give away. " +
      "If no cell is safe, it shows the safest. A hinted game sets no record.\n\n" +
      "With NO GUESS on, logic alone clears every field.",
  ],
];

function help(device: InputDevice): Page[] {
  const controls = controlPages(device, [
    ["Open", FIRE, "Click", "Tap"],
    ["Flag", POUND, "Right-click", "Press long"],
    ["Scroll", "Move past the edge", "Wheel, drag, bars", "Drag"],
    ["Hint", RIGHT_SOFT, "Click its label", "Tap its label"],
    ["Big cells", device === "gamepad" ? "LT" : "0"],
    ["Restart", STAR, "Click the sailor", "Tap the sailor"],
  ]);
  return [MISSION, ...controls, ...ADVICE];
}

export default class Minesweeper extends Shell {
  protected game(): Game {
    return { look: look(), help, options: [SIZE, NO_GUESS, ZOOM], play: (app) => new MinesweeperScreen(app) };
  }
}
