/** Double Mine: two players hunt mines on one field. */

import type { Game } from "../kit/game.ts";
import { Shell } from "../kit/shell.ts";
import { help } from "./help.ts";
import { createLook } from "./look.ts";
import { HuntScreen } from "./screen.ts";

export default class DoubleMine extends Shell {
  protected game(): Game {
    return { look: createLook(), help, play: (app) => new HuntScreen(app) };
  }
}
