/** javax.microedition.io's two classes, on a phone that has no signal. */

import { DataInputStream } from "../../java/io/data-input-stream.ts";
import { DataOutputStream } from "../../java/io/data-output-stream.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import type { OutputStream } from "../../java/io/output-stream.ts";
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { ConnectionNotFoundException } from "../midlet/midlet.ts";
import { NO_NETWORK } from "./no-network.ts";
import { type Connection, schemes } from "./schemes.ts";

/** What MIDP 2.0 can connect to, given a network. */
const NETWORK_SCHEMES = ["http", "https", "socket", "ssl", "datagram"];

export class Connector {
  static readonly READ = 1;
  static readonly WRITE = 2;
  static readonly READ_WRITE = 3;

  static open(url: string, mode = Connector.READ_WRITE, timeouts = false): Connection {
    checkArgument(url?.includes(":"), "The address has no protocol");
    checkArgument(mode >= Connector.READ && mode <= Connector.READ_WRITE, "There is no such mode");
    const scheme = url.slice(0, url.indexOf(":"));
    const opener = schemes().get(scheme.toLowerCase());
    if (opener) return opener(url, mode, timeouts);
    Phone.current.logOnce("note", `The game tried to open ${url}, and ${NO_NETWORK}`);
    if (NETWORK_SCHEMES.includes(scheme.toLowerCase())) throw new IOException("No network coverage");
    throw new ConnectionNotFoundException(`The protocol ${scheme} is not supported`);
  }

  static openInputStream(url: string): InputStream {
    return streamOf(Connector.open(url, Connector.READ), (connection) => connection.openInputStream?.());
  }

  static openOutputStream(url: string): OutputStream {
    return streamOf(Connector.open(url, Connector.WRITE), (connection) => connection.openOutputStream?.());
  }

  static openDataInputStream(url: string): DataInputStream {
    return new DataInputStream(Connector.openInputStream(url));
  }

  static openDataOutputStream(url: string): DataOutputStream {
    return new DataOutputStream(Connector.openOutputStream(url));
  }
}

/** The stream outlives the connection, which nobody else could close. */
function streamOf<Stream>(connection: Connection, open: (connection: Connection) => Stream | undefined): Stream {
  try {
    const stream = open(connection);
    if (!stream) throw new IOException("The connection has no such stream");
    return stream;
  } finally {
    connection.close();
  }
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
