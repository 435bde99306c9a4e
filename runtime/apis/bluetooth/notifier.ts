/** A server: it holds a port, publishes its service's record, and waits for clients. */
import { InterruptedIOException } from "../../java/io/exceptions.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Task } from "../../kernel/task.ts";
import type { Address, Security } from "./address.ts";
import { ATTRIBUTES, defaultAttributes, endpointOf } from "./attributes.ts";
import type { Channel } from "./channel.ts";
import { type BluetoothConnection, PacketConnection, SerialConnection } from "./connection.ts";
import { checkConnection, ServiceRegistrationException } from "./exceptions.ts";
import { type Port, radio } from "./radio.ts";
import { ServiceRecord } from "./service-record.ts";

export const MAX_RFCOMM_CHANNEL = 30;
const FIRST_PSM = 0x1001;

export abstract class Notifier<Opened extends BluetoothConnection = BluetoothConnection> extends JavaObject {
  /** @internal */
  readonly _record: ServiceRecord;
  /** @internal */
  _isClosed = false;
  private readonly $address: Address;
  private readonly $mode: number;
  private readonly $number: number;
  private readonly $port: Port = { service: null, callers: [] };

  /** @internal `mode` is one of Connector's, for the connections that it accepts. */
  constructor(address: Address, mode: number) {
    super();
    const { ports } = radio();
    const numbers = Array.from({ length: MAX_RFCOMM_CHANNEL }, (_, i) =>
      address.scheme === "btspp" ? 1 + i : FIRST_PSM + 2 * i,
    );
    const number = numbers.find((candidate) => !ports.has(candidate));
    checkConnection(number, "NO_RESOURCES", "Too many services are open");
    this.$address = address;
    this.$mode = mode;
    this.$number = number;
    this._record = new ServiceRecord(defaultAttributes(address, number), this);
    ports.set(number, this.$port);
  }

  /** Publishes the record as it now is, and waits for a client. */
  acceptAndOpen(): Task<Opened> {
    if (this._isClosed) throw new IOException("The notifier is closed");
    const isFirst = !this.$port.service;
    this.$publish(ServiceRegistrationException);
    if (isFirst) radio().seek();
    return Phone.current.blocking("notifier.acceptAndOpen", call(this, this.$accept));
  }

  /** Withdraws the service. Connections that were accepted stay open. */
  close(): void {
    if (this._isClosed) return;
    this._isClosed = true;
    for (const channel of this.$port.callers.splice(0)) channel.release("connection");
    radio().ports.delete(this.$number);
    radio().announce();
  }

  /** @internal Publishes the record again, if it has been published. A record that is not valid throws `Invalid`. */
  _update(Invalid: new (problem: string) => Error): void {
    if (this.$port.service && !this._isClosed) this.$publish(Invalid);
  }

  private $publish(Invalid: new (problem: string) => Error): void {
    const { scheme, receive, transmit } = this.$address;
    const attributes = this._record._attributes();
    if (!attributes) throw new ServiceRegistrationException("The service record is too large");
    const byId = new Map(attributes);
    const endpoint = endpointOf(byId.get(ATTRIBUTES.protocols));
    if (!byId.has(ATTRIBUTES.classes)) throw new Invalid("The record has no ServiceClassIDList");
    if (endpoint?.scheme !== scheme || endpoint.port !== this.$number)
      throw new Invalid("The record's ProtocolDescriptorList no longer leads to the service");
    radio().publish(this.$port, { ...endpoint, receive, transmit, classes: this._record._classes, attributes });
  }

  private $accept(): BluetoothConnection | Task<BluetoothConnection> {
    if (this._isClosed) throw new InterruptedIOException("The notifier was closed");
    const channel = this.$port.callers.shift();
    if (channel) return connectionOver(channel, this.$address, this.$mode);
    return inOrder(radio().waitForNews(), call(this, this.$accept));
  }
}

/** A `btspp:` server. */
export class SerialNotifier extends Notifier<SerialConnection> {}

/** A `btl2cap:` server. */
export class PacketNotifier extends Notifier<PacketConnection> {}

export function connectionOver(channel: Channel, security: Security, mode: number): BluetoothConnection {
  channel.peer.isAuthenticated ||= security.authenticate;
  channel.isAuthorized = security.authorize && channel.id < 0;
  channel.isEncrypted = security.encrypt;
  return channel.inflow ? new SerialConnection(channel, mode) : new PacketConnection(channel, mode);
}
