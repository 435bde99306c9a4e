/** The MIDlet. The phone makes one of these and calls `startApp`. */
import { Display, MIDlet } from "candybar";
import { Field } from "./field.ts";

export default class Meteors extends MIDlet {
  private readonly field = new Field(this);

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.field);
  }

  /** The field stops by itself when it is hidden. */
  pauseApp(): void {}

  destroyApp(): void {}
}
