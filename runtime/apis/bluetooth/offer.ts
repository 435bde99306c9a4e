/** The addresses and the system properties of JSR 82. */
import type { Offer } from "../common/offer.ts";
import { PROPERTIES } from "./local-device.ts";
import { openBluetooth } from "./open.ts";

export const BLUETOOTH: Offer = { schemes: { btspp: openBluetooth, btl2cap: openBluetooth }, properties: PROPERTIES };
