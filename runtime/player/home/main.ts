/** The phone's menu of games. It is an ordinary cartridge: the page gives it the list, and it asks the page to launch. */
import { Display, MIDlet } from "candybar";
import { GameList } from "./game-list.ts";
import { NAMES_PROPERTY, SELECTED_PROPERTY, SHELF_PROPERTY } from "./protocol.ts";

export default class Home extends MIDlet {
  #list: GameList | undefined;

  protected override startApp(): void {
    this.#list ??= new GameList(
      JSON.parse(this.getAppProperty(NAMES_PROPERTY) ?? "[]"),
      Math.max(0, Number(this.getAppProperty(SELECTED_PROPERTY))),
      JSON.parse(this.getAppProperty(SHELF_PROPERTY) ?? "{}"),
      (verb, index) => this.platformRequest(`candybar:${verb}/${index}`),
    );
    Display.getDisplay(this).setCurrent(this.#list);
  }

  protected override pauseApp(): void {}

  protected override destroyApp(): void {}
}
