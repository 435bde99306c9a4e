/** Follows each run of a .jar from its start to its end, and keeps its place. */
import { Slots } from "../../hosts/browser/storage/states/slots.ts";
import type { Game } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { showStateControls } from "./controls.ts";
import { hasStates } from "./serve.ts";
import { TrackedRun } from "./tracked-run.ts";

type Needs = Pick<Shell, "launcher" | "pace" | "preferences" | "screen" | "storage">;

/** How a run that continues a state comes to be. */
export interface Arrival {
  /** It has drawn, so the state was sound. */
  arrived(tracked: TrackedRun): unknown;
  /** Whether the place that is kept is another than this run's, until it has arrived. */
  readonly isLoad: boolean;
}

export class Tracker {
  readonly #needs: Needs;
  readonly #arrivals = new WeakMap<GameRun, Arrival>();
  #tracked: TrackedRun | undefined;
  #drawn = false;
  #abandoning = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { launcher, pace, screen } = needs;
    const stir = (): void => this.current?.stir();
    launcher.watch({
      opening: (run) => this.#open(run),
      frame: () => this.#draw(),
      save: stir,
      sound: stir,
      log: ({ kind }) => kind === "error" && this.current?.stir(true),
      closing: () => this.#close(),
    });
    // A key may change a game without a new picture.
    for (const type of ["keyup", "pointerup"]) addEventListener(type, stir);
    // A hidden tab is the one that gets killed, and its timers are slowed.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.current?.keepPlace(true, this.current.picture()),
    );
    pace.watch(stir);

    if (!launcher.run?.running) return;
    this.#open(launcher.run);
    if (screen.picture) this.#draw();
  }

  /** The .jar in play, once it has drawn. */
  get current(): TrackedRun | undefined {
    return this.#drawn ? this.#tracked : undefined;
  }

  async slotsOf(game: Game): Promise<Slots> {
    return new Slots((await this.#needs.storage).database, game.id);
  }

  /** Those of a game's options that it is started with, as text. Speed and keys can change during play. */
  optionsOf(game: Game): string {
    const { speed: _, keys: __, ...options } = this.#needs.preferences.optionsOf(game);
    return JSON.stringify(Object.entries(options).sort());
  }

  /** Says that a run which is being prepared continues a state. */
  expect(run: GameRun, arrival: Arrival): void {
    this.#arrivals.set(run, arrival);
  }

  /** Whether a run continues a state. */
  continues(run: GameRun): boolean {
    return this.#arrivals.has(run);
  }

  /** Runs a launch that ends the game in play without its `destroyApp`, whose writes the state would only take back. */
  abandonFor(launch: () => void): void {
    this.#abandoning = true;
    launch();
    this.#abandoning = false;
  }

  #open(run: GameRun): void {
    this.#drawn = false;
    const isTracked = hasStates(run.game) && !run.parts.includes("recorder");
    showStateControls(this.#needs, isTracked);
    if (!isTracked) return;
    this.#tracked = new TrackedRun(run, this.slotsOf(run.game), this.#needs.screen.canvas, this.optionsOf(run.game));
    // At once, or a reload would undo a fresh start.
    if (!this.continues(run)) this.#tracked.retire();
  }

  #draw(): void {
    const tracked = this.#tracked;
    tracked?.stir(false);
    if (!tracked || this.#drawn) return;
    this.#drawn = true;
    const { records } = tracked.run;
    const states = tracked.states();
    states.catch(notifyError);
    if (records) records.exitStores = () => states.then((game) => game.storesOnExit()).catch(() => records.stores);
    Promise.resolve(this.#arrivals.get(tracked.run)?.arrived(tracked)).catch(notifyError);
  }

  #close(): Promise<void> | undefined {
    const tracked = this.#tracked;
    this.#tracked = undefined;
    if (!tracked) return undefined;
    const { records, running } = tracked.run;
    if (records) records.exitStores = undefined;
    if (this.#drawn || !this.#arrivals.get(tracked.run)?.isLoad) return tracked.close(this.#abandoning);
    // The load was refused or cut short, and the game stays where it was before it.
    tracked.stop();
    return running?.close({ abandon: true });
  }
}
