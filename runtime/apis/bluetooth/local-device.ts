/** javax.bluetooth.LocalDevice: this phone's Bluetooth, which is always switched on. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IllegalArgumentException } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import { MAX_PHONES } from "../../kernel/radio.ts";
import { MAX_RETRIEVED } from "./attributes.ts";
import { DeviceClass } from "./device-class.ts";
import { DiscoveryAgent, MAX_SEARCHES } from "./discovery-agent.ts";
import { Notifier } from "./notifier.ts";
import { classOfDevice, isAccessCode, MAX_MTU } from "./profile.ts";
import { radio } from "./radio.ts";
import type { ServiceRecord } from "./service-record.ts";

export const PROPERTIES: Readonly<Record<string, string>> = {
  "bluetooth.api.version": "1.1.1",
  "bluetooth.master.switch": "true",
  "bluetooth.sd.attr.retrievable.max": `${MAX_RETRIEVED}`,
  "bluetooth.connected.devices.max": `${MAX_PHONES - 1}`,
  "bluetooth.l2cap.receiveMTU.max": `${MAX_MTU}`,
  "bluetooth.sd.trans.max": `${MAX_SEARCHES}`,
  "bluetooth.connected.inquiry.scan": "true",
  "bluetooth.connected.page.scan": "true",
  "bluetooth.connected.inquiry": "true",
  "bluetooth.connected.page": "true",
};

/** This phone's Bluetooth, which is always switched on. */
export class LocalDevice extends JavaObject {
  private readonly $agent = new DiscoveryAgent();

  /** The same object each time. */
  static getLocalDevice(): LocalDevice {
    return localDevice();
  }

  /** Always true. */
  static isPowerOn(): boolean {
    return true;
  }

  /** A property such as `bluetooth.api.version`, or null. */
  static getProperty(name: string | null): string | null {
    return new Map(Object.entries(PROPERTIES)).get(name ?? "") ?? null;
  }

  /** The same object each time. */
  getDiscoveryAgent(): DiscoveryAgent {
    return this.$agent;
  }

  /** Twelve hex digits, in upper case. */
  getBluetoothAddress(): string {
    return radio().address;
  }

  /** The handset's name, and the end of the address. */
  getFriendlyName(): string {
    return radio().profile.name;
  }

  /** A mobile phone, with the classes of its published services. */
  getDeviceClass(): DeviceClass {
    return new DeviceClass(classOfDevice(radio().profile));
  }

  /** The inquiry access code that it answers, or NOT_DISCOVERABLE. */
  getDiscoverable(): number {
    return radio().mode;
  }

  /** Always granted. LIAC lasts for a minute. */
  setDiscoverable(mode: number): boolean {
    checkArgument(mode === DiscoveryAgent.NOT_DISCOVERABLE || isAccessCode(mode), `${mode} is no discoverable mode`);
    radio().setMode(mode);
    return true;
  }

  /** The record of a server that is open. */
  getRecord(notifier: unknown): ServiceRecord {
    const server = notNull(notifier, "notifier");
    checkArgument(server instanceof Notifier && !server._isClosed, "That is no open Bluetooth notifier");
    return (server as Notifier)._record;
  }

  /** Publishes the changes to a record, if its server has started to accept. */
  updateRecord(record: ServiceRecord | null): void {
    const source = notNull(record, "srvRecord")._source;
    checkArgument(source instanceof Notifier, "The record is not this phone's");
    (source as Notifier)._update(IllegalArgumentException);
  }
}

export const localDevice = perPhone(() => new LocalDevice());
