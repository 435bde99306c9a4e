/** What a game hands to the kit. */

import type { InputDevice } from "candybar";
import type { App } from "./app.ts";
import type { Look } from "./look.ts";
import type { Option } from "./options.ts";
import type { Page } from "./pages.ts";
import type { Play } from "./play.ts";

export interface Game {
  readonly look: Look;
  /** The help, which names the keys of the device in use. */
  help(device: InputDevice): readonly Page[];
  /** The rows of OPTIONS, after SOUND. */
  readonly options?: readonly Option[];
  /** Makes the playing screen. One serves every round. */
  play(app: App): Play<unknown>;
}
