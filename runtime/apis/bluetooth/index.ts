/** The part for Bluetooth: JSR 82 without OBEX. */
import { offer } from "../common/offer.ts";
import { BLUETOOTH } from "./offer.ts";

export { type Blocking, blocking } from "./blocking.ts";
export { PacketConnection as L2CAPConnection } from "./connection.ts";
export { DataElement } from "./data-element.ts";
export { DeviceClass } from "./device-class.ts";
export { DiscoveryAgent, DiscoveryListener } from "./discovery-agent.ts";
export { BluetoothConnectionException, BluetoothStateException, ServiceRegistrationException } from "./exceptions.ts";
export { LocalDevice } from "./local-device.ts";
export { PacketNotifier as L2CAPConnectionNotifier } from "./notifier.ts";
export { RemoteDevice } from "./remote-device.ts";
export { ServiceRecord } from "./service-record.ts";
export { UUID } from "./uuid.ts";

offer("bluetooth", BLUETOOTH);
