/** Describes JSR 120, the Wireless Messaging API. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { MessageConnection } from "./connection.ts";
import { BinaryMessage, TextMessage } from "./messages.ts";
import { MESSAGING } from "./offer.ts";

const MESSAGE = "getAddress()<String> getTimestamp()<java/util/Date> setAddress(<String>)";
const TEXT = "getPayloadText()<String> setPayloadText(<String>)";
const BINARY = "getPayloadData()[B setPayloadData([B)";
const BLOCKING = "receive()<Message> send(<Message>)";
const CONNECTION = `newMessage(<String>)<Message> newMessage(<String><String>)<Message> numberOfSegments(<Message>)I
  setMessageListener(<MessageListener>) ${BLOCKING}`;

export default defineApi({
  name: "messaging",
  title: "text messages (JSR 120)",
  since: 2,
  needs: ["io"],
  ...MESSAGING,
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
        constants: MessageConnection,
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
