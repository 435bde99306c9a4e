/** Describes javax.bluetooth: JSR 82 without OBEX. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { CONNECTION_EXCEPTION, DATA_ELEMENT, DISCOVERY_AGENT, SELECT_SERVICE } from "./bindings.ts";
import { PacketConnection, SerialConnection } from "./connection.ts";
import { DataElement } from "./data-element.ts";
import { DeviceClass } from "./device-class.ts";
import { DiscoveryAgent, DiscoveryListener } from "./discovery-agent.ts";
import { BluetoothConnectionException, BluetoothStateException, ServiceRegistrationException } from "./exceptions.ts";
import { LocalDevice } from "./local-device.ts";
import { PacketNotifier, SerialNotifier } from "./notifier.ts";
import { BLUETOOTH } from "./offer.ts";
import { RemoteDevice } from "./remote-device.ts";
import { ServiceRecord } from "./service-record.ts";
import { UUID } from "./uuid.ts";

const EQUALITY = "equals(<Object>)Z hashCode()I";
const RECORD = `getAttributeIDs()[I getAttributeValue(I)<DataElement> getConnectionURL(IZ)<String>
  getHostDevice()<RemoteDevice> populateRecord([I)Z setAttributeValue(I<DataElement>)Z setDeviceServiceClasses(I)`;
const PACKETS = "getReceiveMTU()I getTransmitMTU()I ready()Z receive([B)I send([B)";
const ACCEPT_PACKETS = "acceptAndOpen()<L2CAPConnection>";
const ACCEPT_STREAM = "acceptAndOpen()<StreamConnection>";

export default defineApi({
  name: "bluetooth",
  title: "Bluetooth (JSR 82)",
  since: 2,
  needs: ["io"],
  ...BLUETOOTH,
  streamsWait: true,
  exceptions: [BluetoothStateException, ServiceRegistrationException],
  packages: {
    "javax/bluetooth": {
      BluetoothConnectionException: {
        type: BluetoothConnectionException,
        methods: "getStatus()I",
        extras: { prototype: CONNECTION_EXCEPTION },
      },
      DataElement: {
        type: DataElement,
        methods: `<init>(I) <init>(Z) addElement(<DataElement>) getBoolean()Z getDataType()I getSize()I insertElementAt(<DataElement>I)
          removeElement(<DataElement>)Z`,
        extras: { prototype: DATA_ELEMENT },
      },
      DeviceClass: {
        type: DeviceClass,
        methods: "<init>(I) getMajorDeviceClass()I getMinorDeviceClass()I getServiceClasses()I",
      },
      DiscoveryAgent: {
        type: DiscoveryAgent,
        methods: `cancelInquiry(<DiscoveryListener>)Z cancelServiceSearch(I)Z retrieveDevices(I)[<RemoteDevice>
          searchServices([I[<UUID><RemoteDevice><DiscoveryListener>)I startInquiry(I<DiscoveryListener>)Z`,
        extras: { prototype: DISCOVERY_AGENT },
        blocking: SELECT_SERVICE,
        readsClock: true,
      },
      DiscoveryListener: {
        kind: "interface",
        callbacks: `deviceDiscovered(<RemoteDevice><DeviceClass>) inquiryCompleted(I) serviceSearchCompleted(II)
          servicesDiscovered(I[<ServiceRecord>)`,
        constants: DiscoveryListener,
      },
      L2CAPConnection: {
        kind: "interface",
        implements: "Connection",
        abstracts: PACKETS,
        constants: PacketConnection,
      },
      L2CAPConnectionNotifier: { kind: "interface", implements: "Connection", abstracts: ACCEPT_PACKETS },
      LocalDevice: {
        type: LocalDevice,
        statics: "getLocalDevice()<LocalDevice> getProperty(<String>)<String> isPowerOn()Z",
        methods: `getBluetoothAddress()<String> getDeviceClass()<DeviceClass> getDiscoverable()I
          getDiscoveryAgent()<DiscoveryAgent> getFriendlyName()<String> getRecord(<Connection>)<ServiceRecord>
          setDiscoverable(I)Z updateRecord(<ServiceRecord>)`,
      },
      RemoteDevice: {
        type: RemoteDevice,
        statics: "getRemoteDevice(<Connection>)<RemoteDevice>",
        methods: `<init>(<String>) authenticate()Z authorize(<Connection>)Z encrypt(<Connection>Z)Z ${EQUALITY}
          getBluetoothAddress()<String> getFriendlyName(Z)<String> isAuthenticated()Z isAuthorized(<Connection>)Z
          isEncrypted()Z isTrustedDevice()Z`,
      },
      ServiceRecord: { kind: "interface", abstracts: RECORD, constants: ServiceRecord },
      UUID: { type: UUID, methods: `<init>(J) <init>(<String>Z) ${EQUALITY} toString()<String>` },

      PacketConnection: {
        type: PacketConnection,
        kind: "hidden",
        implements: "L2CAPConnection",
        methods: `close() ${PACKETS}`,
        blocking: "receive([B)I send([B)",
      },
      PacketNotifier: {
        type: PacketNotifier,
        kind: "hidden",
        implements: "L2CAPConnectionNotifier",
        methods: `close() ${ACCEPT_PACKETS}`,
        blocking: ACCEPT_PACKETS,
      },
      Record: { type: ServiceRecord, kind: "hidden", implements: "ServiceRecord", methods: RECORD },
      SerialConnection: {
        type: SerialConnection,
        kind: "hidden",
        implements: "StreamConnection",
        methods: `close() openDataInputStream()<DataInputStream> openDataOutputStream()<DataOutputStream>
          openInputStream()<InputStream> openOutputStream()<OutputStream>`,
      },
      SerialNotifier: {
        type: SerialNotifier,
        kind: "hidden",
        implements: "StreamConnectionNotifier",
        methods: `close() ${ACCEPT_STREAM}`,
        blocking: ACCEPT_STREAM,
      },
    },
  },
});
