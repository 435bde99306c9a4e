/** The one owner of which game is running: it starts games, ends them, and keeps their clocks at the page's pace. */
import { listLibrary } from "../hosts/browser/storage/library.ts";
import { loadRecent, storeRecent } from "../hosts/browser/storage/options.ts";
import type { PhoneEvent } from "../kernel/host.ts";
import { messageOf } from "./failures.ts";
import { type Game, titleOf } from "./game.ts";
import { GameRun, type RunOptions, type RunServices } from "./game-run.ts";
import { FAULT_TOPIC, notify, notifyError, withdraw } from "./notices.ts";
import type { Guard, Observer } from "./observer.ts";
import type { Pace } from "./pace.ts";

type Services = RunServices & { readonly pace: Pace };

export class Launcher {
  readonly #services: Services;
  readonly #observers = new Set<Observer>();
  readonly #guards: Guard[] = [];
  #run: GameRun | undefined;
  #selected: string | undefined;
  #closed: Promise<void> = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
    services.pace.watch(() => this.#keepPace());
    services.preferences.watch(() => this.#keepPace());
    document.addEventListener("visibilitychange", () => {
      this.send({ type: "lifecycle", action: document.hidden ? "pause" : "resume" });
    });
  }

  /** The game that is running or starting. */
  get run(): GameRun | undefined {
    return this.#run;
  }

  /** Whether that is the menu of games. */
  get atHome(): boolean {
    return this.#run?.isHome ?? false;
  }

  /** The id of the game that the menu of games opens on. */
  get selected(): string | undefined {
    return this.#selected;
  }

  /** Returns a function that ends the watch. */
  watch(observer: Observer): () => void {
    this.#observers.add(observer);
    return () => this.#observers.delete(observer);
  }

  /** Guards are asked in the order in which they were added. */
  guard(guard: Guard): void {
    this.#guards.push(guard);
  }

  /** The bundled games, then the library's. */
  async listGames(): Promise<Game[]> {
    const { catalogue, storage } = this.#services;
    const library = catalogue.home ? await listLibrary((await storage).database).catch(() => []) : [];
    return [...catalogue.games, ...library];
  }

  /** Starts a game that the player has asked for, once the guards agree. */
  async play(game: Game, wanted: RunOptions = {}): Promise<void> {
    let options = (await this.#mayLeave()) ? wanted : null;
    try {
      for (const guard of this.#guards) if (options && guard.starting) options = await guard.starting(game, options);
    } catch (error) {
      options = null;
      notifyError(error);
    }
    if (options) this.launch(game, options);
    // With no game behind a question, backing out of it must lead somewhere.
    else if (!this.#run) this.#ended();
  }

  /** Returns to the menu of games because the player has asked to, once the guards agree. Resolves to whether they did. */
  async leave(): Promise<boolean> {
    const agreed = await this.#mayLeave();
    if (agreed) this.goHome();
    return agreed;
  }

  /** Starts a game, and asks nothing. */
  launch(game: Game, options: RunOptions = {}): void {
    const previous = this.stop();
    const run = new GameRun(game, options, this.#services, {
      observers: this.#observers,
      started: () => this.#keepPace(),
      ended: () => this.#ended(),
      quit: () => this.goHome(),
    });
    this.#run = run;
    if (!run.isHome) {
      this.#selected = game.id;
      withdraw(FAULT_TOPIC);
      storeRecent([game.id, ...loadRecent()]);
    }
    document.title = run.isHome ? "Candybar" : `${titleOf(game)} – Candybar`;
    run.start(previous).catch((error) => {
      if (this.#run !== run) return;
      notify(`${run.isHome ? "The menu" : titleOf(game)} could not start: ${messageOf(error)}`);
      this.#ended();
    });
  }

  /** Starts the menu of games afresh, on the game with the id `selected`, and asks nothing. */
  goHome(selected = this.#selected): void {
    const { home, games } = this.#services.catalogue;
    this.#selected = selected;
    this.launch(home ?? games[0]);
  }

  /** Ends the game. Resolves when it has handed over its last save. */
  stop(): Promise<void> {
    // A frozen game could not run its destroyApp.
    this.#services.pace.reset();
    this.#closed = Promise.all([this.#closed, this.#run?.close()]).then(() => {});
    this.#run = undefined;
    return this.#closed;
  }

  /** A frozen game hears only of its lifecycle. */
  send(event: PhoneEvent): void {
    if (!this.#services.pace.frozen || event.type === "lifecycle") this.#run?.running?.send(event);
  }

  async #mayLeave(): Promise<boolean> {
    const run = this.#run;
    for (const guard of this.#guards) if (run && guard.leaving && !(await guard.leaving(run))) return false;
    return true;
  }

  /** No game is running, and the player did not ask for that. */
  #ended(): void {
    // Starting again what has just ended could go round for ever, so that waits for a key.
    if (this.#services.catalogue.home && !this.atHome) this.goHome();
    else this.stop().then(() => this.#run ?? [...this.#observers].map((observer) => observer.idle?.()));
  }

  #keepPace(): void {
    const { pace, preferences } = this.#services;
    const run = this.#run;
    run?.running?.setSpeed(pace.frozen ? 0 : pace.speed * (preferences.optionsOf(run.game).speed ?? 1));
  }
}
