/** Runs a game backwards for as long as a control is held. */
import type { Contents } from "../../hosts/browser/storage/states/slots.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { refuseIfLinked } from "./links.ts";
import { contentsOf, type TrackedRun } from "./tracked-run.ts";
import { explain } from "./words.ts";

type Needs = Pick<Shell, "pace" | "volume">;

/** Hears of a rewind that has taken records back, with the state from before it. */
type Rewound = (tracked: TrackedRun, before: Contents) => Promise<void>;

export class Rewinder {
  readonly #needs: Needs;
  readonly #rewound: Rewound;
  #letGo = (): void => {};

  constructor(needs: Needs, rewound: Rewound) {
    this.#needs = needs;
    this.#rewound = rewound;
  }

  /** Rewinds a run, or with none lets it play on. */
  hold(tracked: TrackedRun | undefined): void {
    const { pace } = this.#needs;
    this.#letGo();
    if (!tracked) return;
    // Like any key, it only ends a pause.
    if (pace.paused) pace.setPaused(false);
    else this.#run(tracked).catch((error) => notify(`Could not rewind: ${explain(error)}`, { topic: "state" }));
  }

  async #run(tracked: TrackedRun): Promise<void> {
    refuseIfLinked(tracked.run);
    const released = new Promise<void>((resolve) => {
      this.#letGo = resolve;
    });
    const picture = tracked.picture();
    const states = await tracked.states();
    // The answer follows the game's last sound. Letting go does not wait for it, so that orders keep their order.
    const began = states.rewind(true).then(() => this.#needs.volume.reset());
    await Promise.race([released, began.then(() => released)]);
    // A game that was closed meanwhile has nothing more to say.
    const before = await states.rewind(false).catch(() => undefined);
    if (before) await this.#rewound(tracked, contentsOf(before, picture));
  }
}
