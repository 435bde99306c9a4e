/** The system property by which games find M3G. */
import type { Offer } from "../common/offer.ts";

export const M3G: Offer = { properties: { "microedition.m3g.version": "1.1" } };
