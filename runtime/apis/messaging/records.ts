/** What a save state keeps of JSR 120. */
import { record, recordSlot } from "../../state/record.ts";
import { MessageConnection, takenPorts } from "./connection.ts";
import { BinaryMessage, Message, TextMessage } from "./messages.ts";
import "./outbox/records.ts";

record("messaging/Message", Message, { fields: { _payload: "payload", $address: "address" } });
record("messaging/TextMessage", TextMessage);
record("messaging/BinaryMessage", BinaryMessage);
record("messaging/MessageConnection", MessageConnection, {
  fields: { $destination: "destination", $port: "port", $receivers: "receivers", $isOpen: "isOpen" },
  steps: { $answered: "answered", $awaitClose: "awaitClose" },
});
recordSlot("messaging/takenPorts", takenPorts);
