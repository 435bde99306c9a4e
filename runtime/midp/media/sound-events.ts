/** The thread that calls the listeners of sounds. It is not the display's, since a key handler may wait for one. */
import { EventQueue, events } from "../../kernel/events.ts";
import { perPhone } from "../../kernel/phone.ts";

/** The first revision used the display's thread, and its replays depend on that order. */
export const soundEvents = perPhone((phone) => (phone.setup.revision > 1 ? new EventQueue(phone) : events()));
