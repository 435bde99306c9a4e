/** javax.microedition.io's two classes, on a phone that has no signal. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { NO_NETWORK } from "../../jvm/optional-apis.ts";
import { Phone } from "../../kernel/phone.ts";
import { ConnectionNotFoundException } from "../midlet/midlet.ts";

/** What MIDP 2.0 can connect to, given a network. */
const SCHEMES = /^(https?|socket|ssl|datagram):/i;

function open(url: string, mode = Connector.READ_WRITE): never {
  checkArgument(url?.includes(":"), "The address has no protocol");
  checkArgument(mode >= Connector.READ && mode <= Connector.READ_WRITE, "There is no such mode");
  Phone.current.logOnce("note", `The game tried to open ${url}, and ${NO_NETWORK}`);
  if (SCHEMES.test(url)) throw new IOException("No network coverage");
  throw new ConnectionNotFoundException(`The protocol ${url.slice(0, url.indexOf(":"))} is not supported`);
}

export class Connector {
  static readonly READ = 1;
  static readonly WRITE = 2;
  static readonly READ_WRITE = 3;
  static readonly open = open;
  static readonly openInputStream = open;
  static readonly openOutputStream = open;
  static readonly openDataInputStream = open;
  static readonly openDataOutputStream = open;
}

/** Nothing can be registered, so nothing is ever found. */
export class PushRegistry {
  static registerConnection(url: string): never {
    throw new ConnectionNotFoundException(`The phone cannot listen on ${notNull(url, "connection")}`);
  }

  static registerAlarm(): never {
    throw new ConnectionNotFoundException("The phone cannot start a game at a set time");
  }

  static unregisterConnection(): boolean {
    return false;
  }

  static listConnections(): string[] {
    return [];
  }

  static getFilter(): null {
    return null;
  }

  static getMIDlet(): null {
    return null;
  }
}
