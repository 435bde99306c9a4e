/** A game's canvas, with what all its screens share: saves, options, sound, questions and the backdrop. */
import type { Graphics, Image, MIDlet } from "candybar";
import type { Look } from "./look.ts";
import { type Item, Menu, type MenuPlan } from "./menu.ts";
import { type Option, readOption, SOUND } from "./options.ts";
import { FOOT, fill, gradient, HEIGHT, LARGE, MIDDLE, mix, picture, shade, stamp, WIDTH, write } from "./paint.ts";
import { SceneStack } from "./scene-stack.ts";
import { Slot, Tally } from "./slot.ts";
import { Beeper, type Tune } from "./sound.ts";

const TITLE_HEIGHT = 22;

export abstract class App extends SceneStack {
  readonly midlet: MIDlet;
  readonly look: Look;
  readonly options: Tally;
  readonly scores: Tally;
  /** The row that the main menu and the pause menu both have. */
  abstract readonly help: Item;
  readonly #backdrop: Image;
  readonly #beeper = new Beeper();
  readonly #slots: Slot[] = [];

  constructor(midlet: MIDlet, look: Look) {
    super();
    this.midlet = midlet;
    this.look = look;
    this.#backdrop = picture(WIDTH, HEIGHT, (g) => look.backdrop(g));
    this.options = new Tally(this.slot("options"));
    this.scores = new Tally(this.slot("scores"));
  }

  abstract showMainMenu(): void;

  /** Opens a save. The player is told if it turns out to be damaged. */
  slot(name: string): Slot {
    const slot = new Slot(name);
    this.#slots.push(slot);
    return slot;
  }

  option(option: Option): number {
    return readOption(this.options, option);
  }

  sound(tune: Tune): void {
    if (this.option(SOUND)) this.#beeper.play(tune);
  }

  /** Opens a menu on top of the present scene. */
  menu(plan: MenuPlan, isSudden = false): void {
    this.open(new Menu(this, () => plan), isSudden);
  }

  /** Asks before doing something that loses a game. The answer that is selected is NO. */
  confirm(title: string, text: string, act: () => void): void {
    const items = [
      { label: "YES", act },
      { ...this.back, label: "NO" },
    ];
    this.menu({ title, text, items, selected: 1 });
  }

  /** Shows a message until the player closes it. */
  tell(title: string, text: string, isSudden = false): void {
    this.menu({ title, text, items: [{ ...this.back, label: "OK" }] }, isSudden);
  }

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

  paintFoot(g: Graphics): void {
    const { panel, ink } = this.look;
    fill(g, panel, 0, FOOT, WIDTH, HEIGHT - FOOT);
    fill(g, mix(panel, ink, 0.25), 0, FOOT, WIDTH, 1);
  }

  /** Tells of every save that is in trouble, in one message. */
  complain(): void {
    const troubled = this.#slots.filter((slot) => slot.trouble);
    if (troubled.length === 0) return;
    const names = troubled.map((slot) => slot.name).join(" and ");
    const isFull = troubled[0].trouble === "full";
    for (const slot of troubled) slot.trouble = null;
    const fate = isFull ? "written: memory is full" : "read. The damaged save is kept, and a new one begins";
    this.tell("SAVE PROBLEM", `The saved ${names} could not be ${fate}.`);
  }
}
