/** The kinds of connection in MIDP, as types. The phone has no network, but a port that would use one compiles. */
import type { DataInput, DataInputStream } from "../../java/io/data-input-stream.ts";
import type { DataOutput, DataOutputStream } from "../../java/io/data-output-stream.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import type { OutputStream } from "../../java/io/output-stream.ts";
import type { Connection } from "./schemes.ts";

/** A connection that can be read. */
export interface InputConnection extends Pick<Connection, "close"> {
  openInputStream(): InputStream;
  openDataInputStream(): DataInputStream;
}

/** A connection that can be written. */
export interface OutputConnection extends Pick<Connection, "close"> {
  openOutputStream(): OutputStream;
  openDataOutputStream(): DataOutputStream;
}

/** A connection that can be read and written. */
export interface StreamConnection extends InputConnection, OutputConnection {}

/** Waits for others to connect. */
export interface StreamConnectionNotifier extends Connection {
  /** It waits, so call it as `yield* blocking(notifier).acceptAndOpen()`. */
  acceptAndOpen(): StreamConnection;
}

/** A connection whose content has a type and a length. */
export interface ContentConnection extends StreamConnection {
  getEncoding(): string | null;
  getLength(): number;
  getType(): string | null;
}

/** A request to an `http:` address, and its response. */
export interface HttpConnection extends ContentConnection {
  getURL(): string;
  getProtocol(): string;
  getHost(): string;
  getPort(): number;
  getFile(): string | null;
  getQuery(): string | null;
  getRef(): string | null;
  getRequestMethod(): string;
  setRequestMethod(method: string | null): void;
  getRequestProperty(key: string | null): string | null;
  setRequestProperty(key: string | null, value: string | null): void;
  getResponseCode(): number;
  getResponseMessage(): string | null;
  getDate(): number;
  getExpiration(): number;
  getLastModified(): number;
  getHeaderField(nameOrIndex: string | number | null): string | null;
  getHeaderFieldKey(index: number): string | null;
  getHeaderFieldInt(name: string | null, otherwise: number): number;
  getHeaderFieldDate(name: string | null, otherwise: number): number;
}

/** The same for an `https:` address. */
export interface HttpsConnection extends HttpConnection {
  getSecurityInfo(): SecurityInfo;
}

/** How a connection is encrypted. */
export interface SecurityInfo {
  getCipherSuite(): string;
  getProtocolName(): string;
  getProtocolVersion(): string;
}

/** A connection to a `socket:` address. */
export interface SocketConnection extends StreamConnection {
  getAddress(): string;
  getPort(): number;
  getLocalAddress(): string;
  getLocalPort(): number;
  getSocketOption(option: number): number;
  setSocketOption(option: number, value: number): void;
}

/** A socket that others connect to. */
export interface ServerSocketConnection extends StreamConnectionNotifier {
  getLocalAddress(): string;
  getLocalPort(): number;
}

/** A packet, with the address that it goes to or came from. */
export interface Datagram extends DataInput, DataOutput {
  getAddress(): string | null;
  setAddress(address: string | Datagram | null): void;
  getData(): Int8Array;
  setData(buffer: Int8Array | null, offset: number, length: number): void;
  getOffset(): number;
  getLength(): number;
  setLength(length: number): void;
  reset(): void;
}

/** Sends and receives packets at a `datagram:` address. */
export interface DatagramConnection extends Connection {
  getMaximumLength(): number;
  getNominalLength(): number;
  newDatagram(size: number, address?: string | null): Datagram;
  newDatagram(buffer: Int8Array | null, size: number, address?: string | null): Datagram;
  send(datagram: Datagram | null): void;
  receive(datagram: Datagram | null): void;
}
