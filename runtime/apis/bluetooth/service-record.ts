/** javax.bluetooth.ServiceRecord: the attributes of a service, on this phone or on another. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException, RuntimeException } from "../../java/lang/throwable.ts";
import {
  ATTRIBUTES,
  checkAttribute,
  checkAttributes,
  checkSecurity,
  endpointOf,
  SECURITY,
  urlOf,
} from "./attributes.ts";
import { DataElement } from "./data-element.ts";
import type { Notifier } from "./notifier.ts";
import type { Attributes } from "./profile.ts";
import { radio } from "./radio.ts";
import { RemoteDevice } from "./remote-device.ts";
import type { Value } from "./values.ts";

/** The bits of a class of device that a service may set. */
const SERVICE_CLASSES = 0xffc000;

/** The attributes of a service. `LocalDevice.getRecord` gives a server's own, and a search those of other phones. */
export class ServiceRecord extends JavaObject {
  /** For `getConnectionURL`: no security. */
  static readonly NOAUTHENTICATE_NOENCRYPT: number = SECURITY.NOAUTHENTICATE_NOENCRYPT;
  /** Authentication only. */
  static readonly AUTHENTICATE_NOENCRYPT: number = SECURITY.AUTHENTICATE_NOENCRYPT;
  /** Authentication and encryption. */
  static readonly AUTHENTICATE_ENCRYPT: number = SECURITY.AUTHENTICATE_ENCRYPT;

  /** @internal The server that it describes, or the phone that it came from. */
  readonly _source: Notifier | RemoteDevice;
  /** @internal */
  _classes = 0;
  private readonly $elements = new Map<number, DataElement>();

  /** @internal */
  constructor(attributes: Attributes, source: Notifier | RemoteDevice) {
    super();
    this._source = source;
    this.$fill(attributes);
  }

  /** The IDs that have values here. */
  getAttributeIDs(): Int32Array {
    return Int32Array.from(this.$elements.keys());
  }

  /** Null if the record lacks it, or it was not asked for in the search. */
  getAttributeValue(id: number): DataElement | null {
    checkAttribute(id);
    return this.$elements.get(id) ?? null;
  }

  /** Null for a record of this phone's. */
  getHostDevice(): RemoteDevice | null {
    return this._source instanceof RemoteDevice ? this._source : null;
  }

  /** The address for `Connector.open`, or null if the record does not say how to connect. */
  getConnectionURL(security: number, master: boolean): string | null {
    checkSecurity(security);
    const endpoint = endpointOf(this.$elements.get(ATTRIBUTES.protocols)?._value());
    return (
      endpoint && urlOf(this.getHostDevice()?.getBluetoothAddress() ?? radio().address, endpoint, security, master)
    );
  }

  /** Fetches more attributes of another phone's record. False if it has none of them. */
  populateRecord(ids: Int32Array | null): boolean {
    const host = this.getHostDevice();
    if (!host) throw new RuntimeException("The record is this phone's own");
    const wanted = notNull(ids, "attrIDs");
    checkAttributes(wanted);
    const handle = JSON.stringify(this.$elements.get(ATTRIBUTES.handle)?._value());
    const { services } = host._profile();
    const service = services.find(
      ({ attributes }) => JSON.stringify(new Map(attributes).get(ATTRIBUTES.handle)) === handle,
    );
    if (!service) throw new IOException("The service has been withdrawn");
    const found = service.attributes.filter(([id]) => wanted.includes(id));
    this.$fill(found);
    return found.length > 0;
  }

  /** Changes this object, which others see after the next `acceptAndOpen` or `updateRecord`. Null removes. */
  setAttributeValue(id: number, element: DataElement | null): boolean {
    this.$checkOwn();
    checkAttribute(id);
    checkArgument(id !== ATTRIBUTES.handle, "A record's handle is fixed");
    if (element) this.$elements.set(id, element);
    return element !== null || this.$elements.delete(id);
  }

  /** Sets bits in the phone's class of device, for as long as the record is published. */
  setDeviceServiceClasses(classes: number): void {
    this.$checkOwn();
    checkArgument((classes & ~SERVICE_CLASSES) === 0, "Those are not major service classes");
    this._classes = classes;
  }

  /** @internal What it holds now, or null if that is too much to publish. */
  _attributes(): Attributes | null {
    const counted = { elements: 0 };
    const attributes = [...this.$elements].map(([id, element]) => [id, element._value(counted)] as const);
    return attributes.every((pair): pair is [number, Value] => pair[1] !== null) ? attributes : null;
  }

  private $fill(attributes: Attributes): void {
    for (const [id, value] of attributes) this.$elements.set(id, new DataElement(value));
  }

  private $checkOwn(): void {
    if (this.getHostDevice()) throw new RuntimeException("The record is another phone's");
  }
}
