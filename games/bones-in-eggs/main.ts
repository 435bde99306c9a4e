/** Bones in Eggs: smash every egg that holds no bone. */

import type { InputDevice } from "candybar";
import { controlPages } from "../kit/controls.ts";
import type { Game } from "../kit/game.ts";
import { FIRE, POUND, STAR } from "../kit/keys.ts";
import { paintExample } from "../kit/mines/example.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { nestOf } from "./crate.ts";
import { look } from "./look.ts";
import { CrateScreen } from "./screen.ts";

const RULES: readonly Page[] = [
  [
    "THE CRATE",
    "25 of these eggs hold a bone. Smash all 119 clean ones to win. Hit a bone and the game is over.\n\n" +
      "The first egg is always clean, and a shell's colour tells you nothing.",
  ],
  [
    "THE NUMBERS",
    "A clean egg shows how many of the 8 round it hold bones.\n\n" +
      "Put a warning sign on an egg that you suspect. Hit a number that has all its signs to smash the rest round it.",
    (g) => paintExample(g, nestOf),
  ],
];

function help(device: InputDevice): Page[] {
  const controls = controlPages(device, [
    ["Smash", FIRE, "Click", "Tap"],
    ["Sign", POUND, "Right-click", "Press long"],
    ["Swap tools", "", "Click Sign", "Tap Sign"],
    ["Restart", STAR, "Click the button", "Tap the button"],
  ]);
  return [...RULES, ...controls];
}

export default class BonesInEggs extends Shell {
  protected game(): Game {
    return { look: look(), help, play: (app) => new CrateScreen(app) };
  }
}
