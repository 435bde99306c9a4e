/** The thread that calls the listeners of sounds. It is not the display's, since a key handler may wait for one. */
import { EventQueue, events } from "../../kernel/events.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";

export const soundQueue = perPhone((phone) => new EventQueue(phone));

export function soundEvents(): EventQueue {
  // The first revision used the display's thread, and its replays depend on that order.
  return Phone.current.setup.revision > 1 ? soundQueue() : events();
}
