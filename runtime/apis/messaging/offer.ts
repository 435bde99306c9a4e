/** The addresses and the system properties of JSR 120. */
import type { Offer } from "../common/offer.ts";
import { MessageConnection } from "./connection.ts";

const open = (url: string): MessageConnection => new MessageConnection(url);

export const MESSAGING: Offer = {
  schemes: { sms: open, cbs: open },
  // No country has the code 0, so a game that picks its prices by the message centre picks none.
  properties: { "wireless.messaging.version": "1.1", "wireless.messaging.sms.smsc": "+00000000000" },
};
