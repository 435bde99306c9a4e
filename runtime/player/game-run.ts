/** One run of one game: gathers its files and saves, starts it, and passes its outputs to the page. */

import { loadAsset } from "../hosts/browser/assets.ts";
import { type GameLaunch, type RunningGame, startGame } from "../hosts/browser/game.ts";
import { loadPart } from "../hosts/browser/parts.ts";
import { createSandbox } from "../hosts/browser/sandbox.ts";
import { readGameFile } from "../hosts/browser/storage/library.ts";
import type { Records } from "../hosts/browser/storage/records.ts";
import type { DeviceRequest } from "../kernel/host.ts";
import { INVITATION_PROPERTY } from "../kernel/link.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { type Catalogue, type Game, isBundled, titleOf } from "./game.ts";
import type { HomeScreen } from "./home-screen.ts";
import { notify, withdraw } from "./notices.ts";
import type { Observer } from "./observer.ts";
import type { Preferences } from "./preferences.ts";
import type { Storage } from "./storage.ts";

/** How one run differs from a game's usual start. */
export interface RunOptions {
  /** Which of the suite's MIDlets to start, from 1. */
  readonly midlet?: number;
  /** Parts to load besides the game's own. */
  readonly parts?: readonly string[];
  /** Application properties to add. */
  readonly properties?: Setup["properties"];
  /** Continues a state, if it resolves to one. It is asked once the saves are open, and is no part of `GameRun.options`. */
  readonly restore?: (run: GameRun, setup: Setup) => Promise<Restored | undefined>;
  /** Values that replace the usual ones. */
  readonly setup?: Partial<Setup>;
  /** Whether to keep quiet about a game that does not answer, as one that a debugger has stopped. */
  readonly patient?: boolean;
}

/** A state, and what it was running with. */
export interface Restored {
  readonly state: Uint8Array;
  /** Whether the game has the `stores` of `setup` in place of the state's own. */
  readonly keepsStores: boolean;
  readonly setup: Setup;
  readonly parts: readonly string[];
}

export interface RunServices {
  readonly catalogue: Catalogue;
  readonly storage: Promise<Storage>;
  readonly preferences: Preferences;
  /** Fixes every game's random numbers. */
  readonly seed: number | undefined;
  openHome(): Promise<HomeScreen>;
}

/** Whoever started a run. */
interface Owner {
  readonly observers: Iterable<Observer>;
  started(): void;
  /** The game has exited or died. */
  ended(): void;
  /** The player has given up on a game that hangs. */
  quit(): void;
}

type Files = Pick<GameLaunch, "file" | "jad">;

const SEEDS = 2 ** 31;
const HUNG = "hung";

/** An address with `link=` invites the game that it names to a match, or the only game of its page. */
function invitationFor(game: Game, { home }: Catalogue): Setup["properties"] {
  const query = new URLSearchParams(location.search);
  const code = query.get("link");
  return code && (!home || query.get("game") === game.id) ? { [INVITATION_PROPERTY]: code } : {};
}

export class GameRun {
  readonly game: Game;
  readonly options: RunOptions;
  /** Whether this is the menu of games. */
  readonly isHome: boolean;
  readonly #services: RunServices;
  readonly #owner: Owner;
  /** It loads while the files and saves are read. */
  readonly #sandbox = createSandbox();
  #running: RunningGame | undefined;
  readonly #restore: RunOptions["restore"];
  #restored: Restored | undefined;
  #setup: Setup | undefined;
  #hasDrawn = false;
  #typing = false;
  #parts: readonly string[] = [];
  #home: HomeScreen | undefined;
  #records: Records | undefined;
  #prepared: Promise<Setup> | undefined;
  #closing = false;

  constructor(game: Game, { restore, ...options }: RunOptions, services: RunServices, owner: Owner) {
    this.game = game;
    this.options = { ...services.catalogue.options?.(), ...options };
    this.#restore = restore;
    this.isHome = game === services.catalogue.home;
    this.#services = services;
    this.#owner = owner;
  }

  /** The game in its sandbox, once its files and saves have been read. */
  get running(): RunningGame | undefined {
    return this.#running;
  }

  /** The game's saves, once they are open. The menu of games has none. */
  get records(): Records | undefined {
    return this.#records;
  }

  /** What it started with, once it has. */
  get setup(): Setup | undefined {
    return this.#setup;
  }

  /** Whether it goes on from a state, and has not drawn yet. */
  get isRestoring(): boolean {
    return this.#restored !== undefined && !this.#hasDrawn;
  }

  /** The parts that it runs with. */
  get parts(): readonly string[] {
    return [...this.#parts, ...(this.options.parts ?? [])];
  }

  /** Whether a text field wants a keyboard's characters. */
  get typing(): boolean {
    return this.#typing;
  }

  /** Starts when the game before has handed over its last save. */
  async start(previous: Promise<void>): Promise<void> {
    this.#prepared = this.#prepare(previous);
    const [file, setup] = await Promise.all([this.#readFile(), this.#prepared]);
    if (!this.#closing) this.#run(file, setup);
  }

  /** Lets the game save, and ends it whether or not it answers. */
  async close(): Promise<void> {
    this.#closing = true;
    withdraw(HUNG);
    await Promise.allSettled([...this.#owner.observers].map((observer) => observer.closing?.(this)));
    await this.#prepared?.catch(() => {});
    await this.#running?.close();
    this.#sandbox.destroy();
    // The next game need not wait for a write that is being retried.
    if (this.#records) (await this.#services.storage).keeper.close(this.game);
  }

  async #readFile(): Promise<Files> {
    const { game } = this;
    if (isBundled(game)) {
      // Not awaited, so that the runtime downloads beside it. If it fails, `startGame` says so, unless the start fails first.
      const file = loadAsset(game.url);
      file.catch(() => {});
      return { file, jad: game.jad };
    }
    const file = await readGameFile((await this.#services.storage).database, game);
    if (!file) throw new Error("its file is no longer on this phone. Add it again.");
    return file;
  }

  async #prepare(previous: Promise<void>): Promise<Setup> {
    const { catalogue, storage, preferences, seed, openHome } = this.#services;
    const { game } = this;
    const options = preferences.optionsOf(game);
    const setup: Setup = {
      ...DEFAULT_SETUP,
      seed: seed ?? Math.floor(Math.random() * SEEDS),
      epoch: Date.now(),
      timeZone: -new Date().getTimezoneOffset(),
      encoding: options.encoding ?? DEFAULT_SETUP.encoding,
      midlet: this.options.midlet ?? 1,
      properties: { ...invitationFor(game, catalogue), ...this.options.properties },
    };
    // The menu keeps no saves, so it need not wait for the game before, which may have hung.
    if (this.isHome) {
      // Asked for now, the runtime shares a round trip with the page's side of the menu.
      loadPart("core").catch(() => {});
      this.#home = await openHome();
      this.#parts = [...game.parts, ...this.#home.parts];
      return { ...setup, ...this.#home.setup };
    }
    // The built-in games are made for the default phone, and load nothing that chooses another.
    const isBuiltIn = catalogue.home && isBundled(game);
    const fit = isBuiltIn
      ? undefined
      : await (await import("./library/fit.ts")).fitGame((await storage).database, game, options);
    await previous;
    this.#records = await (await storage).keeper.open(game);
    this.#parts = fit?.parts ?? game.parts;
    const fresh = { ...setup, ...fit?.setup, stores: this.#records.stores, ...this.options.setup };
    const restored = await this.#restore?.(this, fresh);
    this.#restored = restored;
    this.#parts = restored?.parts ?? this.#parts;
    return restored?.setup ?? fresh;
  }

  #run(file: Files, setup: Setup): void {
    const owner = this.#owner;
    const name = titleOf(this.game);
    // A game that is closing may still save, but the page has moved on.
    const whileOpen =
      <Values extends unknown[]>(output: (...values: Values) => void) =>
      (...values: Values): void => {
        if (!this.#closing) output(...values);
      };
    this.#setup = setup;
    this.#tell((observer) => observer.opening?.(this, setup));
    this.#running = startGame(
      this.#sandbox,
      { ...file, state: this.#restored?.state, keepsStores: this.#restored?.keepsStores, parts: this.parts, setup },
      {
        save: (store, contents) => {
          this.#records?.save(store, contents);
          this.#tell((observer) => observer.save?.(store, contents));
        },
        frame: whileOpen((frame) => {
          this.#hasDrawn = true;
          this.#tell((observer) => observer.frame?.(frame, this));
        }),
        sound: whileOpen((command) => this.#tell((observer) => observer.sound?.(command))),
        link: whileOpen((command) => this.#tell((observer) => observer.link?.(command, this))),
        log: whileOpen((entry) => this.#tell((observer) => observer.log?.(entry, this))),
        device: whileOpen((request) => this.#serve(request)),
        hung: whileOpen((isHung) => {
          if (!isHung || this.options.patient) return withdraw(HUNG);
          notify(`${name} has hung: it is not responding. Wait, or close it with the end key.`, {
            topic: HUNG,
            kind: "warning",
            action: ["Close", owner.quit],
          });
        }),
        stopped: whileOpen((status, why) => {
          if (status !== "exited") this.#tell((observer) => observer.died?.(this, `${why}`));
          owner.ended();
        }),
      },
    );
    if (document.hidden) this.#running.send({ type: "lifecycle", action: "pause" });
    owner.started();
  }

  #tell(news: (observer: Observer) => void): void {
    for (const observer of this.#owner.observers) news(observer);
  }

  #serve(request: DeviceRequest): void {
    if (request.type === "typing") this.#typing = request.active;
    else if (request.type === "open" && this.#home) this.#home.obey(request.url);
    else this.#tell((observer) => observer.device?.(request, this));
  }
}
