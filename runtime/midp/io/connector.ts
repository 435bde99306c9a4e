/** javax.microedition.io.Connector, on a phone that has no signal. */

import { DataInputStream } from "../../java/io/data-input-stream.ts";
import { DataOutputStream } from "../../java/io/data-output-stream.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import type { OutputStream } from "../../java/io/output-stream.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { addedFor } from "../../kernel/additions.ts";
import { Phone } from "../../kernel/phone.ts";
import { ConnectionNotFoundException } from "../midlet/midlet.ts";
import { NO_NETWORK } from "./no-network.ts";
import { addedSchemes, type Connection, schemes } from "./schemes.ts";

/** What MIDP 2.0 can connect to, given a network. */
const NETWORK_SCHEMES = ["http", "https", "socket", "ssl", "datagram"];

/** Opens addresses. The phone has no network, so a game takes the path that it has for no signal. */
export class Connector {
  /** A connection is only read. */
  static readonly READ = 1;
  /** It is only written. */
  static readonly WRITE = 2;
  /** It is read and written. */
  static readonly READ_WRITE = 3;

  /**
   * Opens a `file:`, `sms:`, `cbs:`, `btspp:` or `btl2cap:` address. Throws IOException for HTTP, sockets and datagrams,
   * and ConnectionNotFoundException for an unknown scheme.
   */
  static open(url: string, mode = Connector.READ_WRITE, timeouts = false): Connection {
    checkArgument(/^[a-z][a-z\d+.-]*:/i.test(url), "The address has no protocol");
    checkArgument(mode >= Connector.READ && mode <= Connector.READ_WRITE, "There is no such mode");
    const scheme = url.slice(0, url.indexOf(":"));
    const opener = schemes().get(scheme.toLowerCase()) ?? addedFor(scheme.toLowerCase(), addedSchemes);
    if (opener) return opener(url, mode, timeouts);
    Phone.current.logOnce("note", `The game tried to open ${url}, and ${NO_NETWORK}`);
    if (NETWORK_SCHEMES.includes(scheme.toLowerCase())) throw new IOException("No network coverage");
    throw new ConnectionNotFoundException(`The protocol ${scheme} is not supported`);
  }

  /** Opens an address, and gives its stream to read. */
  static openInputStream(url: string): InputStream {
    return streamOf(Connector.open(url, Connector.READ), (connection) => connection.openInputStream?.());
  }

  /** Opens an address, and gives its stream to write. */
  static openOutputStream(url: string): OutputStream {
    return streamOf(Connector.open(url, Connector.WRITE), (connection) => connection.openOutputStream?.());
  }

  /** Like `openInputStream`, for values. */
  static openDataInputStream(url: string): DataInputStream {
    return new DataInputStream(Connector.openInputStream(url));
  }

  /** Like `openOutputStream`, for values. */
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
