/** javax.bluetooth.DiscoveryAgent: finds the phones in range, and their services. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { EventQueue } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { ATTRIBUTES, checkAttributes, checkSecurity, urlOf } from "./attributes.ts";
import { DeviceClass } from "./device-class.ts";
import { BluetoothStateException } from "./exceptions.ts";
import { classOfDevice, GIAC, isAccessCode, LIAC, type Profile } from "./profile.ts";
import { radio } from "./radio.ts";
import { RemoteDevice } from "./remote-device.ts";
import { ServiceRecord } from "./service-record.ts";
import type { UUID } from "./uuid.ts";
import { hasUuid } from "./values.ts";

export const MAX_SEARCHES = 8;
/** An inquiry lasts this long while it finds nobody, and otherwise until a while after its first find. */
const INQUIRY_MS = 5000;
const AFTER_FIND_MS = 1500;
/** Answers take a moment, as they did: games start to wait for one only after they have asked. */
const ANSWER_MS = 250;

/** How an inquiry or a search ended. */
export const DiscoveryListener = {
  INQUIRY_COMPLETED: 0,
  SERVICE_SEARCH_COMPLETED: 1,
  SERVICE_SEARCH_TERMINATED: 2,
  SERVICE_SEARCH_ERROR: 3,
  SERVICE_SEARCH_NO_RECORDS: 4,
  INQUIRY_TERMINATED: 5,
  SERVICE_SEARCH_DEVICE_NOT_REACHABLE: 6,
  INQUIRY_ERROR: 7,
} as const;

/** Hears what a DiscoveryAgent finds. Listeners are called one at a time, on a thread of their own. */
export interface DiscoveryListener {
  /** An inquiry has found a phone. */
  deviceDiscovered(device: RemoteDevice, kind: DeviceClass): Callback;
  /** The inquiry has ended. */
  inquiryCompleted(result: number): Callback;
  /** The search with this number has found services. */
  servicesDiscovered(id: number, records: ServiceRecord[]): Callback;
  /** That search has ended. */
  serviceSearchCompleted(id: number, result: number): Callback;
}

interface Job {
  readonly listener: DiscoveryListener;
  readonly fiber: Fiber;
}

/** Listeners have a thread of their own, since games wait for them on the event thread. */
export const reports = perPhone((phone) => new EventQueue(phone));

/** Finds the phones in range, and their services. `LocalDevice.getDiscoveryAgent` gives it. */
export class DiscoveryAgent extends JavaObject {
  /** For `LocalDevice.setDiscoverable`: no inquiry finds the phone. */
  static readonly NOT_DISCOVERABLE = 0;
  /** The access code of a general inquiry. */
  static readonly GIAC = GIAC;
  /** That of a limited one. */
  static readonly LIAC = LIAC;
  /** For `retrieveDevices`: the phones that inquiries have found. */
  static readonly CACHED = 0;
  /** Those that were known beforehand. */
  static readonly PREKNOWN = 1;

  private $inquiry: Job | null = null;
  private readonly $searches = new Map<number, Job>();
  private $lastSearch = 0;
  /** The phones that inquiries have found, by address. */
  private readonly $cached = new Map<string, RemoteDevice>();

  /** Those that inquiries have found, or null for none. No phone is known beforehand. */
  retrieveDevices(option: number): RemoteDevice[] | null {
    const { CACHED, PREKNOWN } = DiscoveryAgent;
    checkArgument(option === CACHED || option === PREKNOWN, `${option} is neither CACHED nor PREKNOWN`);
    return option === CACHED && this.$cached.size > 0 ? [...this.$cached.values()] : null;
  }

  /** Looks for phones. One inquiry runs at a time. */
  startInquiry(code: number, listener: DiscoveryListener | null): boolean {
    const told = notNull(listener, "listener");
    checkArgument(isAccessCode(code), `${code} is no inquiry access code`);
    if (this.$inquiry) throw new BluetoothStateException("An inquiry is running");
    const phone = Phone.current;
    const fiber = phone.spawn(call(this, this.$inquire, told, code, [], phone.now + INQUIRY_MS), ANSWER_MS);
    this.$inquiry = { listener: told, fiber };
    radio().seek();
    return true;
  }

  /** False unless this listener's inquiry is running. */
  cancelInquiry(listener: DiscoveryListener | null): boolean {
    const told = notNull(listener, "listener");
    if (this.$inquiry?.listener !== told) return false;
    Phone.current.cancel(this.$inquiry.fiber);
    this.$endInquiry(told, DiscoveryListener.INQUIRY_TERMINATED);
    return true;
  }

  /** Looks for a phone's services that have all of these UUIDs, and gives the number of the search. */
  searchServices(
    ids: Int32Array | null,
    uuids: (UUID | null)[] | null,
    device: RemoteDevice | null,
    listener: DiscoveryListener | null,
  ): number {
    const wanted = notNull(uuids, "uuidSet").map((uuid) => notNull(uuid, "A UUID")._digits);
    const host = notNull(device, "btDev");
    const told = notNull(listener, "discListener");
    if (ids) checkAttributes(ids);
    checkArgument(wanted.length > 0 && new Set(wanted).size === wanted.length, "A search needs distinct UUIDs");
    if (this.$searches.size >= MAX_SEARCHES) throw new BluetoothStateException("Too many searches are running");
    const id = ++this.$lastSearch;
    const fiber = Phone.current.spawn(call(this, this.$search, id, host, wanted, [...(ids ?? [])]), ANSWER_MS);
    this.$searches.set(id, { listener: told, fiber });
    if (!radio().peerAt(host.getBluetoothAddress())) radio().seek();
    return id;
  }

  /** False unless that search is running. */
  cancelServiceSearch(id: number): boolean {
    const search = this.$searches.get(id);
    if (!search) return false;
    Phone.current.cancel(search.fiber);
    this.$endSearch(id, DiscoveryListener.SERVICE_SEARCH_TERMINATED);
    return true;
  }

  /** Waits for any phone that has a service of this class, and gives its address. Null after an inquiry's time. */
  selectService(uuid: UUID | null, security: number, master: boolean): Task<string | null> {
    const digits = notNull(uuid, "uuid")._digits;
    checkSecurity(security);
    radio().seek();
    const select = call(this, this.$select, digits, security, master, Phone.current.now + INQUIRY_MS);
    return Phone.current.blocking("agent.selectService", inOrder(ANSWER_MS, select));
  }

  private $inquire(listener: DiscoveryListener, code: number, seen: string[], deadline: number): Task | void {
    const { now } = Phone.current;
    for (const { address, profile } of radio().peers) {
      if (!answers(profile, code) || seen.includes(address)) continue;
      const device = this.$cached.get(address) ?? new RemoteDevice(address);
      this.$cached.set(address, device);
      seen.push(address);
      reports().post(call(listener, listener.deviceDiscovered, device, new DeviceClass(classOfDevice(profile))));
    }
    const end = seen.length > 0 ? Math.min(deadline, now + AFTER_FIND_MS) : deadline;
    if (now < end) return inOrder(ANSWER_MS, call(this, this.$inquire, listener, code, seen, end));
    this.$endInquiry(listener, DiscoveryListener.INQUIRY_COMPLETED);
  }

  private $endInquiry(listener: DiscoveryListener, result: number): void {
    this.$inquiry = null;
    reports().post(call(listener, listener.inquiryCompleted, result));
  }

  private $search(id: number, host: RemoteDevice, uuids: string[], ids: number[]): void {
    const { listener } = this.$searches.get(id) as Job;
    const services = radio().peerAt(host.getBluetoothAddress())?.profile.services;
    const records = (services ?? [])
      .filter(({ attributes }) => uuids.every((uuid) => attributes.some(([, value]) => hasUuid(value, uuid))))
      .map(({ attributes }) => attributes.filter(([key]) => key <= ATTRIBUTES.protocols || ids.includes(key)))
      .map((attributes) => new ServiceRecord(attributes, host));
    if (records.length > 0) reports().post(call(listener, listener.servicesDiscovered, id, records));
    const failure = services
      ? DiscoveryListener.SERVICE_SEARCH_NO_RECORDS
      : DiscoveryListener.SERVICE_SEARCH_DEVICE_NOT_REACHABLE;
    this.$endSearch(id, records.length > 0 ? DiscoveryListener.SERVICE_SEARCH_COMPLETED : failure);
  }

  private $endSearch(id: number, result: number): void {
    const { listener } = this.$searches.get(id) as Job;
    this.$searches.delete(id);
    reports().post(call(listener, listener.serviceSearchCompleted, id, result));
  }

  private $select(
    uuid: string,
    security: number,
    master: boolean,
    deadline: number,
  ): string | null | Task<string | null> {
    for (const { address, profile } of radio().peers) {
      const service = profile.services.find(({ attributes }) =>
        hasUuid(new Map(attributes).get(ATTRIBUTES.classes), uuid),
      );
      if (service && (answers(profile, GIAC) || this.$cached.has(address)))
        return urlOf(address, service, security, master);
    }
    if (Phone.current.now >= deadline) return null;
    return inOrder(ANSWER_MS, call(this, this.$select, uuid, security, master, deadline));
  }
}

/** A phone in limited discoverable mode answers a general inquiry too. */
function answers({ mode }: Profile, code: number): boolean {
  return mode === code || (mode === LIAC && code === GIAC);
}
