/** The part for the text messages of JSR 120. */
import { offer } from "../common/offer.ts";
import { MESSAGING } from "./offer.ts";

export { MessageConnection, type MessageListener } from "./connection.ts";
export { BinaryMessage, Message, TextMessage } from "./messages.ts";

offer("messaging", MESSAGING);
