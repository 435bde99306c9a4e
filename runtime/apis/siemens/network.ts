/** Siemens' calls, text messages and data connections, on a phone that has no network and nobody near it. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Exception, IOException } from "../../java/lang/throwable.ts";
import { events } from "../../kernel/events.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { checkNumber, NO_NETWORK, noteUnsent } from "../common/network.ts";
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
  /** Throws IOException, and leaves a note in the log. */
  static send(number: string, message: string | Int8Array): number {
    checkNumber(number);
    checkArgument(message != null, "The message is null");
    noteUnsent(number);
    throw new IOException(NO_NETWORK);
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

  /** An internal packet comes back, one by infrared reaches nobody, and a text message throws NotAllowedException. */
  send(data: Int8Array): void {
    const packet = notNull(data, "data").slice();
    const listener = this.$listener;
    const number = numberIn(this.$address);
    if (number !== undefined) {
      noteUnsent(number);
      throw new NotAllowedException(NO_NETWORK);
    }
    if (listener && /^internal:/i.test(this.$address)) events().post(call(listener, listener.receiveData, packet));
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

function numberIn(address: string): string | undefined {
  return /^sms:\/*([^:]*)/i.exec(address)?.[1];
}
