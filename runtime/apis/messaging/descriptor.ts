/** Describes JSR 120, the Wireless Messaging API. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { MessageConnection } from "./connection.ts";
import { BinaryMessage, TextMessage } from "./messages.ts";

const MESSAGE = "getAddress()<String> getTimestamp()<java/util/Date> setAddress(<String>)";
const TEXT = "getPayloadText()<String> setPayloadText(<String>)";
const BINARY = "getPayloadData()[B setPayloadData([B)";
const BLOCKING = "receive()<Message> send(<Message>)";
const CONNECTION = `newMessage(<String>)<Message> newMessage(<String><String>)<Message> numberOfSegments(<Message>)I
  setMessageListener(<MessageListener>) ${BLOCKING}`;

const open = (url: string): MessageConnection => new MessageConnection(url);

export default defineApi({
  name: "messaging",
  title: "text messages (JSR 120)",
  since: 2,
  needs: ["io"],
  schemes: { sms: open, cbs: open },
  // No country has the code 0, so a game that picks its prices by the message centre picks none.
  properties: { "wireless.messaging.version": "1.1", "wireless.messaging.sms.smsc": "+00000000000" },
  packages: {
    "javax/wireless/messaging": {
      Message: { kind: "interface", abstracts: MESSAGE },
      TextMessage: { kind: "interface", implements: "Message", abstracts: TEXT },
      BinaryMessage: { kind: "interface", implements: "Message", abstracts: BINARY },
      MessageConnection: {
        kind: "interface",
        implements: "Connection",
        abstracts: CONNECTION,
        blocking: BLOCKING,
        constants: { BINARY_MESSAGE: "binary", TEXT_MESSAGE: "text" },
      },
      MessageListener: { kind: "interface", abstracts: "notifyIncomingMessage(<MessageConnection>)" },
      ShortText: { type: TextMessage, kind: "hidden", implements: "TextMessage", methods: `${MESSAGE} ${TEXT}` },
      ShortData: { type: BinaryMessage, kind: "hidden", implements: "BinaryMessage", methods: `${MESSAGE} ${BINARY}` },
      ShortMessageConnection: {
        type: MessageConnection,
        kind: "hidden",
        implements: "MessageConnection",
        methods: `close() ${CONNECTION}`,
        blocking: BLOCKING,
      },
    },
  },
});
