/** What a game hands to the kit. */

import type { App } from "./app.ts";
import type { Look } from "./look.ts";
import type { Option } from "./options.ts";
import type { Page } from "./pages.ts";
import type { Play } from "./play.ts";

export interface Game {
  readonly look: Look;
  readonly help: readonly Page[];
  /** The rows of OPTIONS, after SOUND. */
  readonly options?: readonly Option[];
  /** Makes the playing screen. One serves every round. */
  play(app: App): Play<unknown>;
}
