/** One launch of one game: gathers its files and saves, starts it, and passes its outputs to the page. */

import { parts } from "virtual:candybar/parts";
import { loadAsset } from "../hosts/browser/assets.ts";
import { type GameLaunch, type RunningGame, startGame } from "../hosts/browser/game.ts";
import type { createPageLink } from "../hosts/browser/link/page-link.ts";
import { readGameFile } from "../hosts/browser/storage/library.ts";
import type { Records } from "../hosts/browser/storage/records.ts";
import type { DeviceRequest, LogEntry } from "../kernel/host.ts";
import { INVITATION_PROPERTY, type LinkCommand } from "../kernel/link.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { type Game, isBundled } from "./game.ts";
import type { HomeScreen } from "./home-screen.ts";
import { notify, notifyError, withdraw } from "./notices.ts";
import type { Player } from "./player.ts";

type Files = Pick<GameLaunch, "file" | "jad">;

const SEEDS = 2 ** 31;
const HUNG = "hung";

/** An address with `link=` invites the game that it names to a match. */
function invitationFor(game: Game): Setup["properties"] {
  const query = new URLSearchParams(location.search);
  const code = query.get("link");
  return code && query.get("game") === game.id ? { [INVITATION_PROPERTY]: code } : {};
}

export class Session {
  readonly game: Game;
  readonly midlet: number;
  running: RunningGame | undefined;
  /** Whether a text field wants a keyboard's characters. */
  typing = false;
  readonly #player: Player;
  /** Set if this is the menu of games. */
  #home: HomeScreen | undefined;
  #records: Records | undefined;
  #prepared: Promise<Setup> | undefined;
  #link: Promise<ReturnType<typeof createPageLink>> | undefined;
  #closing = false;

  constructor(player: Player, game: Game, midlet: number) {
    this.#player = player;
    this.game = game;
    this.midlet = midlet;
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
    this.#link?.then((link) => link.dispose(), notifyError);
    await this.#prepared?.catch(() => {});
    await this.running?.close();
    // The next game need not wait for a write that is being retried.
    if (this.#records) (await this.#player.storage).keeper.close(this.game);
  }

  async #readFile(): Promise<Files> {
    const { game } = this;
    // Not awaited, so that the runtime downloads beside it.
    if (isBundled(game)) return { file: loadAsset(game.url), jad: game.jad };
    const file = await readGameFile((await this.#player.storage).database, game);
    if (!file) throw new Error("its file is no longer on this phone. Add it again.");
    return file;
  }

  async #prepare(previous: Promise<void>): Promise<Setup> {
    const player = this.#player;
    const { game } = this;
    const options = player.optionsOf(game);
    const setup: Setup = {
      ...DEFAULT_SETUP,
      ...(options.screen ?? game.screen),
      seed: player.seed ?? Math.floor(Math.random() * SEEDS),
      epoch: Date.now(),
      timeZone: -new Date().getTimezoneOffset(),
      encoding: options.encoding ?? DEFAULT_SETUP.encoding,
      midlet: this.midlet,
      properties: invitationFor(game),
    };
    // The menu keeps no saves, so it need not wait for the game before, which may have hung.
    if (game === player.catalogue.home) {
      // Asked for now, the runtime shares a round trip with the page's side of the menu.
      Promise.all(parts.core.map(loadAsset)).catch(() => {});
      this.#home = await (await import("./home-screen.ts")).openHomeScreen(player);
      return { ...setup, ...this.#home.setup };
    }
    await previous;
    this.#records = await (await player.storage).keeper.open(game);
    return { ...setup, stores: this.#records.stores };
  }

  #run(file: Files, setup: Setup): void {
    const player = this.#player;
    const { name } = this.game;
    // A game that is closing may still save, but the page has moved on.
    const whileOpen =
      <Values extends unknown[]>(output: (...values: Values) => void) =>
      (...values: Values): void => {
        if (!this.#closing) output(...values);
      };
    player.blank(setup);
    player.observer?.stores?.(setup.stores);
    this.running = startGame(
      { ...file, parts: [...this.game.parts, ...(this.#home?.parts ?? [])], setup },
      {
        save: (store, contents) => {
          this.#records?.save(store, contents);
          player.observer?.save?.(store, contents);
        },
        frame: whileOpen((picture) => player.show(picture)),
        sound: whileOpen((command) => player.sound.play(command)),
        link: whileOpen((command) => this.#relay(command)),
        log: whileOpen((entry) => this.#log(entry)),
        device: whileOpen((request) => this.#serve(request)),
        hung: whileOpen((isHung) => {
          if (!isHung) return withdraw(HUNG);
          notify(`${name} has hung: it is not responding. Wait, or close it with the end key.`, {
            topic: HUNG,
            kind: "warning",
            action: ["Close", () => player.goHome()],
          });
        }),
        stopped: whileOpen((status, why) => player.ended(status === "exited" ? null : `${name} crashed: ${why}`)),
      },
    );
    if (document.hidden) player.send({ type: "lifecycle", action: "pause" });
    player.pace();
  }

  #log(entry: LogEntry): void {
    this.#player.observer?.log?.(entry);
    console[entry.kind === "error" ? "error" : "log"]("%s", entry.text);
    if (entry.kind !== "out") this.#player.onDemand((more) => more.reportFault(this.#player, this, entry));
  }

  /** The link's code loads with the game's first use of it. */
  #relay(command: LinkCommand): void {
    this.#link ??= import("../hosts/browser/link/page-link.ts").then(({ createPageLink }) =>
      createPageLink({
        game: this.game,
        relay: this.#player.settings.relay,
        send: (event) => this.running?.send(event),
      }),
    );
    this.#link.then((link) => link.command(command), notifyError);
  }

  #serve(request: DeviceRequest): void {
    const player = this.#player;
    if (request.type === "typing") this.typing = request.active;
    else if (request.type === "vibrate") player.vibrate(request.ms, true);
    else if (this.#home) this.#home.obey(request.url);
    else player.onDemand((more) => more.offerPage(player, this, request.url));
  }
}
