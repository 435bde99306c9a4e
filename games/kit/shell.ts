/** The shell round a game: its MIDlet, which shows the splash and then the main menu. */
import { Display, MIDlet } from "candybar";
import { App } from "./app.ts";
import type { Game } from "./game.ts";
import { type Item, Menu } from "./menu.ts";
import { optionItem, SOUND } from "./options.ts";
import { Pages } from "./pages.ts";
import type { Play } from "./play.ts";
import { Splash } from "./splash.ts";

/** A game's `main.ts` exports a subclass of this. */
export abstract class Shell extends MIDlet {
  #app: App | undefined;

  /** Called once, when the phone is running, so it may make images. */
  protected abstract game(): Game;

  protected override startApp(): void {
    if (this.#app) return;
    this.#app = new GameApp(this, this.game());
    Display.getDisplay(this).setCurrent(this.#app);
  }

  /** The canvas is hidden as well, and that is what stops the clocks. */
  protected override pauseApp(): void {}

  protected override destroyApp(): void {
    this.#app?.scene.hidden();
  }
}

class GameApp extends App {
  readonly help: Item = { label: "HELP", act: () => this.open(new Pages(this, this.#game.help(this.device))) };
  readonly #game: Game;
  readonly #play: Play<unknown>;

  constructor(midlet: MIDlet, game: Game) {
    super(midlet, game.look);
    this.#game = game;
    this.show(new Splash(this));
    this.#play = game.play(this);
    this.#play.load();
    this.#play.launched();
  }

  showMainMenu(): void {
    const play = this.#play;
    const options = [SOUND, ...(this.#game.options ?? [])].map((option) => optionItem(this.options, option));
    const items = [
      ...play.unfinished(),
      ...play.modes(),
      { label: "OPTIONS", act: () => this.menu({ title: "OPTIONS", items: options }) },
      { label: "SCORES", act: () => this.open(new Pages(this, play.scores())) },
      this.help,
      { label: "EXIT", act: () => this.midlet.notifyDestroyed() },
    ];
    this.show(new Menu(this, () => ({ items, back: null })));
    this.complain();
  }
}
