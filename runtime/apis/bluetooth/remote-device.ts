/** javax.bluetooth.RemoteDevice: another phone. Those that share a code trust each other, so no check of one fails. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { hashOfText } from "../../java/lang/object-methods.ts";
import { IOException } from "../../java/lang/throwable.ts";
import type { Channel } from "./channel.ts";
import { BluetoothConnection } from "./connection.ts";
import type { Peer } from "./peer.ts";
import type { Profile } from "./profile.ts";
import { radio } from "./radio.ts";

/** Another phone. */
export class RemoteDevice extends JavaObject {
  private readonly $address: string;
  /** Its name when it was last in range. */
  private $name: string | null;

  /** From twelve hex digits. */
  constructor(address: string | null) {
    super();
    this.$address = notNull(address, "address").toUpperCase();
    checkArgument(/^[\dA-F]{12}$/.test(this.$address), `${address} is not a Bluetooth address`);
    checkArgument(this.$address !== radio().address, "That is this phone's own address");
    this.$name = radio().peerAt(this.$address)?.profile.name ?? null;
  }

  /** The phone at the other end. */
  static getRemoteDevice(connection: unknown): RemoteDevice {
    checkArgument(notNull(connection, "conn") instanceof BluetoothConnection, "That is no Bluetooth connection");
    return new RemoteDevice((connection as BluetoothConnection)._open().peer.address);
  }

  /** Twelve hex digits, in upper case. */
  getBluetoothAddress(): string {
    return this.$address;
  }

  /** Throws if the phone has to be asked, and is out of range. */
  getFriendlyName(alwaysAsk: boolean): string {
    if (alwaysAsk || this.$name === null) this.$name = this._profile().name;
    return this.$name;
  }

  /** Whether the other has the same address. */
  equals(other: unknown): boolean {
    return other instanceof RemoteDevice && other.$address === this.$address;
  }

  /** The same for equal devices. */
  hashCode(): number {
    return hashOfText(this.$address);
  }

  /** Always false: no phone is trusted for good. */
  isTrustedDevice(): boolean {
    return false;
  }

  /** True. Throws if there is no connection to it. */
  authenticate(): boolean {
    const peer = this.$connected();
    if (!peer) throw new IOException("There is no connection to that phone");
    peer.isAuthenticated = true;
    return true;
  }

  /** Whether a connection to it is open, and authentication was asked for. */
  isAuthenticated(): boolean {
    return this.$connected()?.isAuthenticated ?? false;
  }

  /** True, for a connection that this phone has accepted. */
  authorize(connection: unknown): boolean {
    const channel = this.$channelOf(connection);
    checkArgument(channel.id < 0, "Only a server authorizes");
    channel.isAuthorized = this.authenticate();
    return true;
  }

  /** Whether this phone accepted the connection, and authorization was asked for. */
  isAuthorized(connection: unknown): boolean {
    return this.$channelOf(connection).isAuthorized;
  }

  /** Notes whether a connection wants encryption. False if it stays on for the sake of another. */
  encrypt(connection: unknown, on: boolean): boolean {
    this.$channelOf(connection).isEncrypted = on && this.authenticate();
    return this.isEncrypted() === on;
  }

  /** Whether any open connection to it has asked for encryption. */
  isEncrypted(): boolean {
    return [...(this.$connected()?.channels.values() ?? [])].some(({ isEncrypted }) => isEncrypted);
  }

  /** @internal Throws if it is out of range. */
  _profile(): Profile {
    const peer = radio().peerAt(this.$address);
    if (!peer) throw new IOException(`${this.$address} is not in range`);
    return peer.profile;
  }

  private $connected(): Peer | undefined {
    const peer = radio().peerAt(this.$address);
    return peer?.channels.size ? peer : undefined;
  }

  private $channelOf(connection: unknown): Channel {
    const isOurs = connection instanceof BluetoothConnection && connection._channel.peer.address === this.$address;
    checkArgument(isOurs, "That is no connection to this phone");
    return (connection as BluetoothConnection)._open();
  }
}
