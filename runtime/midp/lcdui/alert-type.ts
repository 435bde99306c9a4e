/** javax.microedition.lcdui.AlertType. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Display } from "./display.ts";

const TONE_MS = 120;
const TONE_VOLUME = 50;

/** The kind of an Alert, which gives it a badge and a sound. */
export class AlertType extends JavaObject {
  /** Something that the player may like to know. */
  static readonly INFO: AlertType = new AlertType()._as("i", 0x1f62c4, 81);
  /** Something that may go wrong. */
  static readonly WARNING: AlertType = new AlertType()._as("!", 0xd98200, 72);
  /** Something that went wrong. */
  static readonly ERROR: AlertType = new AlertType()._as("x", 0xcc2a2a, 60);
  /** Something that the player asked to be told of. */
  static readonly ALARM: AlertType = new AlertType()._as("!", 0xcc2a2a, 93);
  /** Something that was done as asked. */
  static readonly CONFIRMATION: AlertType = new AlertType()._as("OK", 0x24913c, 88);

  /** @internal */
  _badge = "i";
  /** @internal */
  _color = 0;
  private $note = 0;

  /** A type of the game's own. */
  protected constructor() {
    super();
  }

  /** Plays this type's sound. False if it has none. */
  playSound(display: Display): boolean {
    notNull(display, "display");
    return this._play();
  }

  /** @internal */
  _play(): boolean {
    if (this.$note) Phone.current.host.sound({ type: "tone", note: this.$note, ms: TONE_MS, volume: TONE_VOLUME });
    return this.$note > 0;
  }

  /** @internal */
  _as(badge: string, color: number, note: number): this {
    this._badge = badge;
    this._color = color;
    this.$note = note;
    return this;
  }
}
