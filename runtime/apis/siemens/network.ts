/** Siemens' calls, text messages and data connections, on a phone that has no network and nobody near it. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Exception } from "../../java/lang/throwable.ts";
import { events } from "../../kernel/events.ts";
import { Phone } from "../../kernel/phone.ts";
import { andThen, call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { checkNumber, NO_NETWORK } from "../common/network.ts";
import { outbox, REFUSED } from "../messaging/outbox/outbox.ts";
import { NativeMem } from "./native-mem.ts";

/** The phone, or its owner, refused. */
export class NotAllowedException extends Exception {
  /** @internal */
  static override _className = "com.siemens.mp.NotAllowedException";
}

/** Makes telephone calls. */
export class Call extends JavaObject {
  /** Throws NotAllowedException. */
  static start(number: string): void {
    checkNumber(number);
    throw new NotAllowedException(NO_NETWORK);
  }
}

/** The phone's lists of numbers. */
export class PhoneBook extends JavaObject {
  /** The calls that were missed. There are none, so it gives null. */
  static getMDN(): string[] | null {
    return null;
  }
}

/** Sends text messages. */
export class SMS extends JavaObject {
  /**
   * Sends nothing, and asks the player what the game is to hear. Gives the length of the message for "sent", and throws
   * NotAllowedException for "refused". It waits, so call it with `yield*`.
   */
  static send(number: string, message: string | Int8Array): Task<number> {
    checkNumber(number);
    checkArgument(message != null, "The message is null");
    return Phone.current.blocking("SiemensSMS.send", sendMessage(number, message));
  }
}

/** Hears what a Connection receives, on the event thread. */
export interface ConnectionListener {
  /** `data` is the listener's own. */
  receiveData(data: Int8Array): Callback;
}

/** Packets by text message ("SMS://number:application"), by infrared ("IRDA:") or back to the game ("INTERNAL:"). */
export class Connection extends NativeMem {
  private readonly $address: string;
  private $listener: ConnectionListener | null = null;

  /** Opens a connection to an address of one of the three kinds. */
  constructor(address: string) {
    super();
    this.$address = notNull(address, "address");
    const number = numberIn(address);
    if (number !== undefined) checkNumber(number);
  }

  /** An internal packet comes back, and one by infrared reaches nobody. A text message waits, as in `SMS.send`. */
  send(data: Int8Array): Task<unknown> {
    const packet = notNull(data, "data").slice();
    const listener = this.$listener;
    const number = numberIn(this.$address);
    if (number !== undefined) return Phone.current.blocking("connection.send", sendMessage(number, packet));
    if (listener && /^internal:/i.test(this.$address)) events().post(call(listener, listener.receiveData, packet));
    return inOrder();
  }

  /** Sets the one listener, or removes it with null. */
  setListener(listener: ConnectionListener | null): void {
    this.$listener = listener;
  }

  /** The listener, if there is one. */
  getListener(): ConnectionListener | null {
    return this.$listener;
  }
}

function sendMessage(number: string, message: string | Int8Array): Task<number> {
  return andThen(outbox().send(number, message), call(null, lengthIfSent, message.length));
}

export function lengthIfSent(length: number, sent: boolean): number {
  if (!sent) throw new NotAllowedException(REFUSED);
  return length;
}

function numberIn(address: string): string | undefined {
  return /^sms:\/*([^:]*)/i.exec(address)?.[1];
}
