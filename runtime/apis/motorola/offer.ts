/** The system property by which games find Motorola's lights. */
import type { Offer } from "../common/offer.ts";

export const MOTOROLA: Offer = { maker: "motorola", properties: { "funlights.product": "E390" } };
