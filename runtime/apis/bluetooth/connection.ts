/** The connections that a game holds: an RFCOMM stream, or L2CAP packets. */
import { DataInputStream } from "../../java/io/data-input-stream.ts";
import { DataOutputStream } from "../../java/io/data-output-stream.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import { OutputStream } from "../../java/io/output-stream.ts";
import { reading, Starved } from "../../java/io/starving.ts";
import { checkBuffer, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Task } from "../../kernel/task.ts";
import { Connector } from "../../midp/io/connector.ts";
import type { Channel } from "./channel.ts";
import { DEFAULT_MTU, MIN_MTU } from "./profile.ts";
import { radio } from "./radio.ts";

/** A writer that cannot wait, such as a PrintStream, is refused once it is this far ahead. */
const MAX_EXCESS_BYTES = 1 << 20;

export abstract class BluetoothConnection extends JavaObject {
  /** @internal */
  readonly _channel: Channel;
  private readonly $mode: number;

  /** @internal `mode` is one of Connector's. */
  constructor(channel: Channel, mode: number) {
    super();
    this._channel = channel;
    this.$mode = mode;
  }

  /** Streams that are open stay so. What has been written is still delivered. */
  close(): void {
    this._channel.release("connection");
  }

  /** @internal Its channel, if the game has not closed it and opened it for `access`. */
  _open(access = 0): Channel {
    if (!this._channel.isUsedBy("connection")) throw new IOException("The connection is closed");
    if (access & ~this.$mode)
      throw new IOException(`The connection is not for ${access === Connector.READ ? "reading" : "writing"}`);
    return this._channel;
  }
}

/** A `btspp:` connection. */
export class SerialConnection extends BluetoothConnection {
  /** The same stream each time, until that is closed. */
  openInputStream(): InputStream {
    const channel = this._open(Connector.READ);
    if (!channel.isReading) throw new IOException("The input stream has been closed");
    channel.use("input");
    return channel.inflow as InputStream;
  }

  /** Like `openInputStream`, for values. */
  openDataInputStream(): DataInputStream {
    return new DataInputStream(this.openInputStream());
  }

  /** A stream that needs no flushing. */
  openOutputStream(): OutputStream {
    const channel = this._open(Connector.WRITE);
    channel.use("output");
    return new Outflow(channel);
  }

  /** Like `openOutputStream`, for values. */
  openDataOutputStream(): DataOutputStream {
    return new DataOutputStream(this.openOutputStream());
  }
}

/** The stream that is written to a channel. */
export class Outflow extends OutputStream {
  private readonly $channel: Channel;

  constructor(channel: Channel) {
    super();
    this.$channel = channel;
  }

  override write(data: number | Int8Array, offset = 0, length?: number): void {
    const source = typeof data === "number" ? Int8Array.of(data) : notNull(data, "data");
    const count = length ?? source.length - offset;
    checkBuffer(source, offset, count);
    if (!this.$channel.isUsedBy("output")) throw new IOException("The stream is closed");
    this.flush();
    if (this.$channel.excess > MAX_EXCESS_BYTES) throw new IOException("The other phone does not read what is sent");
    this.$channel.write(source.slice(offset, offset + count));
  }

  /** A call that waits is made again from its start, so it may wait only until it has written something. */
  override flush(): void {
    if (reading.mayWait && this.$channel.isFull) throw new Starved(radio().waitForNews());
    reading.mayWait = false;
  }

  override close(): void {
    this.$channel.release("output");
  }
}

/** A `btl2cap:` connection. */
export class PacketConnection extends BluetoothConnection {
  /** The largest packet that can come, unless the address has a `ReceiveMTU`. */
  static readonly DEFAULT_MTU = DEFAULT_MTU;
  /** The least that an address may ask for. */
  static readonly MINIMUM_MTU = MIN_MTU;

  /** The largest packet that can come. */
  getReceiveMTU(): number {
    return this._open().sizes.receive;
  }

  /** The largest packet that can be sent. */
  getTransmitMTU(): number {
    return this._open().sizes.transmit;
  }

  /** Whether a packet has come. Throws if none ever will. */
  ready(): boolean {
    const channel = this._open();
    if (channel.packets.length === 0) channel.checkLive();
    return channel.packets.length > 0;
  }

  /** Waits for a packet, and gives the number of bytes that fitted. The rest is lost. */
  receive(buffer: Int8Array | null): Task<number> {
    return Phone.current.blocking("connection.receive", call(this, this.$receive, notNull(buffer, "inBuf")));
  }

  /** Sends as much as fits in a packet. It waits if the other game is far behind with reading. */
  send(data: Int8Array | null): Task {
    const packet = notNull(data, "data").slice(0, this._channel.sizes.transmit);
    return Phone.current.blocking("connection.send", call(this, this.$send, packet));
  }

  private $receive(buffer: Int8Array): number | Task<number> {
    const channel = this._open(Connector.READ);
    if (!this.ready()) return inOrder(radio().waitForNews(), call(this, this.$receive, buffer));
    const fitting = (channel.takePacket() as Int8Array).subarray(0, buffer.length);
    buffer.set(fitting);
    return fitting.length;
  }

  private $send(packet: Int8Array): Task | void {
    const channel = this._open(Connector.WRITE);
    if (channel.isFull) return inOrder(radio().waitForNews(), call(this, this.$send, packet));
    channel.write(packet);
  }
}
