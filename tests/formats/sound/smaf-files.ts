/** Builds small SMAF files. Their unit of time is 4 ms. */
import { ascii } from "./support.ts";

export const long = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
export const chunk = (tag, ...body) => [...ascii(tag), ...long(body.flat().length), ...body.flat()];

/** The last two bytes are a checksum, which no reader looks at. */
export const smaf = (...tracks) => Uint8Array.from(chunk("MMMD", chunk("CNTI", 0, 0, 0, 0, 0), ...tracks, 0, 0));

export const handyphone = (events, { number = "\x01", unit = 2, before = [] } = {}) =>
  chunk(`MTR${number}`, 0, 0, unit, unit, 0, 0, before, chunk("Mtsq", events, 0, 0, 0, 0));

export const mobile = (events, { format = 2, after = [] } = {}) =>
  chunk("MTR\x05", format, 0, 2, 2, Array(16).fill(0), chunk("Mtsq", events), after);

/** ADPCM at 8 kHz, unless `type` says otherwise. */
export const audio = (events, wave, type = [0x11, 0]) =>
  chunk("ATR\x00", 0, 0, type, 2, 2, chunk("Atsq", events, 0, 0, 0, 0), chunk("Awa\x01", wave));

/** An organ that holds A at 440 Hz for 500 ms. */
export const ORGAN_SCORE = smaf(handyphone([0, 0, 0x30, 16, 0, 0x29, 125]));
