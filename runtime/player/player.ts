/** The phone on the page: which game it is running, at what pace, and where a key press goes. */
import type { ScreenSize } from "../formats/screen-size.ts";
import type { Store } from "../formats/store.ts";
import { listLibrary } from "../hosts/browser/storage/library.ts";
import { type GameOptions, loadSettings } from "../hosts/browser/storage/settings.ts";
import type { LogEntry, PhoneEvent } from "../kernel/host.ts";
import { KEYS, type KeyName } from "../kernel/keys.ts";
import { byId } from "./dom.ts";
import type { Catalogue, Game } from "./game.ts";
import { type Action, type Control, KEY_LAYOUTS } from "./input/controls.ts";
import { Keypad } from "./input/keypad.ts";
import { KeyLights } from "./key-lights.ts";
import { notify, notifyError, settleNotices } from "./notices.ts";
import { type Picture, Screen } from "./screen.ts";
import { Session } from "./session.ts";
import { Sound } from "./sound.ts";
import { openStorage } from "./storage.ts";

/** A menu of the page that has taken over the keys. */
export interface Overlay {
  press(control: Control): void;
  close(): void;
}

/** Watches whichever game is running. */
export interface Observer {
  /** The stores that a game starts with. */
  stores?(stores: readonly Store[]): void;
  frame?(picture: Picture): void;
  save?(name: string, store: Store | null): void;
  log?(entry: LogEntry): void;
}

type OnDemand = typeof import("./on-demand.ts");

export class Player {
  readonly catalogue: Catalogue;
  /** Fixes every game's random numbers. */
  readonly seed: number | undefined;
  readonly screen = new Screen();
  readonly sound = new Sound();
  readonly storage = openStorage();
  readonly keypad = new Keypad((control, down) => this.#route(control, down));
  settings = loadSettings();
  session: Session | undefined;
  /** The id of the game that the menu of games opens on. */
  selected: string | undefined;
  overlay: Overlay | undefined;
  observer: Observer | undefined;
  paused = false;
  /** Slow motion or fast-forward, on top of the game's own speed setting. It lasts for the launch. */
  speed = 1;
  /** Called once, when the first game has drawn. */
  onFirstFrame: (() => void) | undefined;
  rumble: ((ms: number) => void) | undefined;
  readonly #lights = new KeyLights();
  #closed: Promise<void> = Promise.resolve();

  constructor(catalogue: Catalogue, seed?: number) {
    this.catalogue = catalogue;
    this.seed = seed;
    this.screen.fit(this.settings);
    if (this.settings.lcd || Object.keys(this.settings.keyboard).length > 0)
      this.onDemand((more) => more.applySettings(this));
  }

  get atHome(): boolean {
    return this.session?.game === this.catalogue.home;
  }

  /** The bundled games, then the library's. */
  async listGames(): Promise<Game[]> {
    const library = this.catalogue.home ? await listLibrary((await this.storage).database).catch(() => []) : [];
    return [...this.catalogue.games, ...library];
  }

  optionsOf(game: Game): GameOptions {
    return this.settings.games[game.id] ?? {};
  }

  /** Starts a game, after asking which MIDlet if it has several. */
  play(game: Game): void {
    if ((game.midlets?.length ?? 0) > 1) this.onDemand((more) => more.chooseMidlet(this, game));
    else this.launch(game);
  }

  launch(game: Game, midlet = 1): void {
    const previous = this.stop();
    const session = new Session(this, game, midlet);
    this.session = session;
    if (!this.atHome) this.selected = game.id;
    document.title = this.atHome ? "Candybar" : `${game.name} – Candybar`;
    session.start(previous).catch((error: Error) => {
      if (this.session === session) this.ended(`${game.name} could not start: ${error.message}`);
    });
  }

  /** Ends the game. Resolves when it has handed over its last save. */
  stop(): Promise<void> {
    this.overlay?.close();
    this.keypad.releaseAll();
    this.paused = false;
    this.speed = 1;
    // A frozen game could not run its destroyApp.
    this.pace();
    this.#closed = Promise.all([this.#closed, this.session?.close()]).then(() => {});
    this.session = undefined;
    this.sound.reset();
    this.vibrate(0);
    return this.#closed;
  }

  goHome(): void {
    this.launch(this.catalogue.home ?? this.catalogue.games[0]);
  }

  /** The game has ended by itself, with a `failure` to show or without. */
  ended(failure: string | null): void {
    if (failure) notify(failure);
    // Starting again what has just ended could go round for ever, so that waits for a key.
    if (this.catalogue.home && !this.atHome) this.goHome();
    else this.stop().then(() => this.pace());
  }

  blank(size: ScreenSize): void {
    this.screen.reset(size);
    this.screen.fit(this.settings);
  }

  show(picture: Picture): void {
    this.screen.show(picture);
    this.#lights.flush();
    this.observer?.frame?.(picture);
    this.onFirstFrame?.();
    this.onFirstFrame = undefined;
  }

  get frozen(): boolean {
    return this.paused || this.overlay !== undefined;
  }

  send(event: PhoneEvent): void {
    if (!this.frozen || event.type === "lifecycle") this.session?.running?.send(event);
  }

  /** Brings the game's clock, the speaker and the indicators into line with the player's state. */
  pace(): void {
    const { session, settings, paused, speed, frozen } = this;
    session?.running?.setSpeed(frozen ? 0 : speed * (this.optionsOf(session.game).speed ?? 1));
    this.sound.set(settings.volume, settings.muted, frozen || document.hidden);
    byId("badge").textContent = !session ? "Press a key" : paused ? "Paused" : speed === 1 ? "" : `Speed ×${speed}`;
    for (const [action, on] of Object.entries({ pause: paused, mute: settings.muted }))
      document.querySelector(`[data-action=${action}]`)?.setAttribute("aria-pressed", `${on}`);
  }

  /** `everywhere` includes gamepads. */
  vibrate(ms: number, everywhere = false): void {
    // Chrome complains of a vibration that is asked for before the first tap.
    if (!this.settings.haptics || navigator.userActivation?.hasBeenActive === false) return;
    navigator.vibrate?.(ms);
    if (everywhere) this.rumble?.(ms);
  }

  /** Uses the part of the page that its first load leaves out, and shows whatever goes wrong there. */
  onDemand(use: (more: OnDemand) => unknown): void {
    import("./on-demand.ts").then(use).catch(notifyError);
  }

  act(action: Action): void {
    if (action === "pause") {
      this.keypad.releaseAll();
      this.paused = !this.paused;
      this.pace();
    } else if (action === "add") {
      // Browsers open a file picker only while they are handling a click or a key.
      byId("picker").click();
    } else {
      this.onDemand((more) => more.ACTIONS[action](this));
    }
  }

  #route(control: Control, down: boolean): void {
    this.#lights.set(control, down);
    const { session, overlay } = this;
    const key = control as KeyName;
    const isKey = key in KEYS;
    if (isKey && key !== "end" && session && !this.frozen) {
      const layout = KEY_LAYOUTS[this.optionsOf(session.game).keys ?? ""];
      this.send({ type: "key", code: KEYS[layout?.[key] ?? key], down });
    } else if (down) {
      if (!isKey) this.act(control as Action);
      else if (overlay) overlay.press(control);
      else if (session && key !== "end") this.act("pause");
      else if (!session || !this.atHome) this.goHome();
    }
    if (down) settleNotices();
  }
}
