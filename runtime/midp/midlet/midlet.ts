/** javax.microedition.midlet.MIDlet. */

import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Exception, IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { lifecycle } from "./lifecycle.ts";

const ALLOWED = /^javax\.microedition\.io\.Connector\.file\.(read|write)$/;
const ASKED = /^javax\.(microedition\.io\.Connector\.(sms|bluetooth\.(client|server))|wireless\.messaging\.sms\.send)$/;

/** A MIDlet declines to start or to end. */
export class MIDletStateChangeException extends Exception {
  /** @internal */
  static override _className = "javax.microedition.midlet.MIDletStateChangeException";
}

/** The phone has no way to open that address. */
export class ConnectionNotFoundException extends IOException {
  /** @internal */
  static override _className = "javax.microedition.io.ConnectionNotFoundException";
}

/** A game. A cartridge's `main.ts` exports a subclass as its default. */
export abstract class MIDlet extends JavaObject {
  /**
   * @internal False if `pauseApp` does nothing. Such a MIDlet has nothing to resume, and was often written for phones
   * that never paused it, so that a second `startApp` would begin the game again. It is only hidden and shown.
   */
  _pauses = true;

  /** Called at the start, and again after each `pauseApp`. */
  protected abstract startApp(): Callback;

  /** The player has left for another tab or paused the phone. */
  protected abstract pauseApp(): Callback;

  /** The player is closing the game. A closed tab gives no warning, so save as you go. */
  protected abstract destroyApp(unconditional: boolean): Callback;

  /** A value from the manifest, or null. */
  getAppProperty(key: string): string | null {
    const { setup, bundle } = Phone.current;
    notNull(key, "key");
    return Object.keys(setup.properties).includes(key) ? setup.properties[key] : bundle.property(key);
  }

  /** Ends the game and returns to the phone's menu. `destroyApp` is not called. */
  notifyDestroyed(): void {
    const phone = Phone.current;
    // Games save after this call as well as before it, so the caller gets to finish its step. No other does.
    phone.spawn(call(phone, phone.stop, "exited"), -Infinity);
  }

  /** Says that the game has paused itself. It stays on the display until `resumeRequest` starts it again. */
  notifyPaused(): void {
    lifecycle().active = false;
  }

  /** Asks for `startApp` after `notifyPaused`. */
  resumeRequest(): void {
    lifecycle().resume();
  }

  /** Offers the player a link. Returns false: the game need not exit first. */
  platformRequest(url: string): boolean {
    // An empty address cancels the requests that are waiting, and none ever waits.
    if (notNull(url, "url") === "") return false;
    if (!/^(https?|tel|mailto|candybar):/i.test(url)) throw new ConnectionNotFoundException(`Cannot open ${url}`);
    Phone.current.host.device({ type: "open", url });
    return false;
  }

  /** 1 for files, which are allowed; -1 for Bluetooth and text messages, about which the player is asked; else 0. */
  checkPermission(permission: string): number {
    if (Phone.current.setup.revision < 2) return 0;
    return ALLOWED.test(permission) ? 1 : ASKED.test(permission) ? -1 : 0;
  }

  /** @internal */
  _enter(state: "active" | "paused" | "destroyed"): Callback {
    if (state === "active") return this.startApp();
    return state === "paused" ? this.pauseApp() : this.destroyApp(true);
  }
}
