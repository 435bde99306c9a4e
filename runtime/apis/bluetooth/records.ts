/** What a save state keeps of Bluetooth. Connections are kept too, and are broken as soon as the state is loaded. */
import { record, recordFunctions, recordSlot, same } from "../../state/record.ts";
import { asJava } from "./bindings.ts";
import { Channel, ChannelInflow } from "./channel.ts";
import { BluetoothConnection, Outflow, PacketConnection, SerialConnection } from "./connection.ts";
import { DataElement } from "./data-element.ts";
import { DeviceClass } from "./device-class.ts";
import { DiscoveryAgent, reports } from "./discovery-agent.ts";
import { BluetoothConnectionException } from "./exceptions.ts";
import { LocalDevice, localDevice } from "./local-device.ts";
import { Notifier, PacketNotifier, SerialNotifier } from "./notifier.ts";
import { Peer } from "./peer.ts";
import { Radio, radio } from "./radio.ts";
import { RemoteDevice } from "./remote-device.ts";
import { ServiceRecord } from "./service-record.ts";
import { UUID } from "./uuid.ts";

record("bluetooth/Radio", Radio, {
  fields: {
    ...same("address mode ports"),
    $peers: "peers",
    $changed: "changed",
    $sender: "sender",
    $limit: "limit",
    $modeAfterLimit: "modeAfterLimit",
    $isConnected: "isConnected",
  },
  steps: { ...same("setMode"), $send: "send" },
  restored: (restored) => restored.forgetPeers(),
  awake: (restored) => restored.restart(),
});
record("bluetooth/Peer", Peer, {
  fields: {
    ...same("radio address channels profile isAuthenticated"),
    $opened: "opened",
    $outgoing: "outgoing",
    $partial: "partial",
  },
});
record("bluetooth/Channel", Channel, {
  fields: {
    ...same("peer id sizes inflow packets isOver failure isReading isAuthorized isEncrypted"),
    $users: "users",
    $backlog: "backlog",
    $held: "held",
    $credit: "credit",
    $arrived: "arrived",
    $read: "read",
  },
});
record("bluetooth/ChannelInflow", ChannelInflow, { fields: { $channel: "channel" } });
record("bluetooth/Outflow", Outflow, { fields: { $channel: "channel" } });
record("bluetooth/Connection", BluetoothConnection, { fields: { _channel: "channel", $mode: "mode" } });
record("bluetooth/SerialConnection", SerialConnection);
record("bluetooth/PacketConnection", PacketConnection, { steps: { $receive: "receive", $send: "send" } });
record("bluetooth/Notifier", Notifier, {
  fields: {
    _record: "record",
    _isClosed: "isClosed",
    $address: "address",
    $mode: "mode",
    $number: "number",
    $port: "port",
  },
  steps: { $accept: "accept" },
});
record("bluetooth/SerialNotifier", SerialNotifier);
record("bluetooth/PacketNotifier", PacketNotifier);

record("bluetooth/LocalDevice", LocalDevice, { fields: { $agent: "agent" } });
record("bluetooth/RemoteDevice", RemoteDevice, { fields: { $address: "address", $name: "name" } });
record("bluetooth/DiscoveryAgent", DiscoveryAgent, {
  fields: { $inquiry: "inquiry", $searches: "searches", $lastSearch: "lastSearch", $cached: "cached" },
  steps: { $inquire: "inquire", $search: "search", $select: "select" },
});
record("bluetooth/ServiceRecord", ServiceRecord, {
  fields: { _source: "source", _classes: "classes", $elements: "elements" },
});
record("bluetooth/DataElement", DataElement, { fields: { $type: "type", $content: "content", $items: "items" } });
record("bluetooth/DeviceClass", DeviceClass, { fields: { $bits: "bits" } });
record("bluetooth/UUID", UUID, { fields: { _digits: "digits" } });
record("bluetooth/ConnectionException", BluetoothConnectionException, { fields: same("status") });

recordSlot("bluetooth/radio", radio);
recordSlot("bluetooth/localDevice", localDevice);
recordSlot("bluetooth/reports", reports);
recordFunctions({ "bluetooth/asJava": asJava });
