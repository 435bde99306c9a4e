/** The shell round a game: the MIDlet, and the menus, saves and sound that every game has. */
import { Display, type Graphics, type Image, MIDlet } from "candybar";
import type { Game, Look } from "./game.ts";
import { type Item, Menu, type MenuPlan } from "./menu.ts";
import { type Option, optionItem, readOption, SOUND } from "./options.ts";
import { Pages } from "./pages.ts";
import { FOOT, fill, gradient, HEIGHT, LARGE, MIDDLE, mix, picture, shade, stamp, WIDTH, write } from "./paint.ts";
import type { Play } from "./play.ts";
import { Slot, Tally } from "./slot.ts";
import { Beeper, type Tune } from "./sound.ts";
import { Splash } from "./splash.ts";
import { Stage } from "./stage.ts";

const TITLE_HEIGHT = 22;

/** A game's `main.ts` exports a subclass of this. */
export abstract class Shell extends MIDlet {
  #app: App | undefined;

  /** Called once, when the phone is running, so it may make images. */
  protected abstract game(): Game;

  protected override startApp(): void {
    if (this.#app) return;
    this.#app = new App(this, this.game());
    Display.getDisplay(this).setCurrent(this.#app);
  }

  /** The canvas is hidden as well, and that is what stops the clocks. */
  protected override pauseApp(): void {}

  protected override destroyApp(): void {
    this.#app?.scene.hidden();
  }
}

export class App extends Stage {
  readonly midlet: MIDlet;
  readonly look: Look;
  readonly options: Tally;
  readonly scores: Tally;
  readonly #game: Game;
  readonly #play: Play<unknown>;
  readonly #backdrop: Image;
  readonly #beeper = new Beeper();
  readonly #slots: Slot[] = [];
  readonly #help: Item = { label: "HELP", act: () => this.open(new Pages(this, this.#game.help)) };
  readonly #exit: Item = { label: "EXIT", act: () => this.midlet.notifyDestroyed() };

  constructor(midlet: MIDlet, game: Game) {
    super();
    this.midlet = midlet;
    this.#game = game;
    this.look = game.look;
    this.#backdrop = picture(WIDTH, HEIGHT, (g) => game.look.backdrop(g));
    this.options = new Tally(this.slot("options"));
    this.scores = new Tally(this.slot("scores"));
    this.show(new Splash(this));
    this.#play = this.newPlay();
    this.#play.load();
    this.#play.launched();
  }

  newPlay(): Play<unknown> {
    return this.#game.play(this);
  }

  /** Opens a save. The player is told if it turns out to be damaged. */
  slot(name: string): Slot {
    const slot = new Slot(name);
    this.#slots.push(slot);
    return slot;
  }

  option(option: Option): number {
    return readOption(this, option);
  }

  sound(tune: Tune): void {
    if (this.option(SOUND)) this.#beeper.play(tune);
  }

  /** Opens a menu on top of the present scene. */
  menu(plan: MenuPlan): void {
    this.open(new Menu(this, plan));
  }

  /** Asks before doing something that loses a game. */
  confirm(title: string, text: string, act: () => void): void {
    this.menu({
      title,
      text,
      items: [
        { label: "YES", act },
        { ...this.back, label: "NO" },
      ],
    });
  }

  /** Shows a message until the player closes it. */
  tell(title: string, text: string): void {
    this.menu({ title, text, items: [{ ...this.back, label: "OK" }] });
  }

  showMainMenu(): void {
    const play = this.#play;
    const options = [SOUND, ...(this.#game.options ?? [])].map((option) => optionItem(this, option));
    const items = [
      ...(play.inProgress ? [{ label: "CONTINUE", act: () => play.resume() }] : []),
      ...play.modes(),
      { label: "OPTIONS", act: () => this.menu({ title: "OPTIONS", items: options }) },
      { label: "SCORES", act: () => this.open(new Pages(this, play.scores())) },
      this.#help,
      this.#exit,
    ];
    this.show(new Menu(this, { items, back: null }));
    this.#complain();
  }

  showPauseMenu(play: Play<unknown>): void {
    const items = [
      { ...this.back, label: "RETURN" },
      { label: "RESTART", act: () => this.confirm("RESTART?", "This game will be lost.", () => play.restart()) },
      this.#help,
      { label: "MENU", act: () => play.leave() },
      this.#exit,
    ];
    this.menu({ title: "PAUSED", items });
    this.#complain();
  }

  /** Paints the backdrop and the soft keys' bar, under a title or, without one, the logo. */
  paintBackdrop(g: Graphics, title?: string): void {
    const { look } = this;
    stamp(g, this.#backdrop, 0, 0);
    this.paintFoot(g);
    if (title === undefined) look.logo(g);
    if (!title) return;
    gradient(g, shade(look.panel, 0.15), look.panel, 0, 0, WIDTH, TITLE_HEIGHT);
    fill(g, look.accent, 0, TITLE_HEIGHT - 1, WIDTH, 1);
    write(g, title, MIDDLE, 2, look.accent, LARGE);
  }

  /** Paints the bar behind the soft keys' labels. */
  paintFoot(g: Graphics): void {
    const { panel, ink } = this.look;
    fill(g, panel, 0, FOOT, WIDTH, HEIGHT - FOOT);
    fill(g, mix(panel, ink, 0.25), 0, FOOT, WIDTH, 1);
  }

  /** Tells of every save that is in trouble, in one message. */
  #complain(): void {
    const troubled = this.#slots.filter((slot) => slot.trouble);
    if (troubled.length === 0) return;
    const names = troubled.map((slot) => slot.name).join(" and ");
    const isFull = troubled[0].trouble === "full";
    for (const slot of troubled) slot.trouble = null;
    const fate = isFull ? "written: memory is full" : "read. The damaged save is kept, and a new one begins";
    this.tell("SAVE PROBLEM", `The saved ${names} could not be ${fate}.`);
  }
}
