/** Reads a standard MIDI file into one list of channel messages, timed in milliseconds. */
import { findChunk, hasTag } from "./tag.ts";

/** A message with its time, its status byte and its two data bytes. */
export type MidiEvent = [ms: number, status: number, first: number, second: number];

export interface Song {
  readonly ms: number;
  /** In order of time. Those with a status of 0xf0 or more only mark time. */
  readonly events: readonly MidiEvent[];
}

/** The header may follow a RIFF or MacBinary wrapper. */
const MAX_WRAPPER = 256;
const MAX_EVENTS = 200_000;
const SYSTEM = 0xf0;
const META = 0xff;
const END_OF_TRACK = 0x2f;
const SET_TEMPO = 0x51;

/** Null unless the bytes are a MIDI file. A damaged one gives as much as can be read. */
export function readMidi(bytes: Uint8Array): Song | null {
  let at = findChunk(bytes, "MThd", 0, MAX_WRAPPER);
  if (!at) return null;
  const [high, low] = bytes.subarray(at + 4);
  const events: MidiEvent[] = [];
  const quantity = (): number => {
    let value = 0;
    do value = ((value << 7) | (bytes[at] & 0x7f)) & 0xfffffff;
    while (bytes[at++] > 0x7f);
    return value;
  };

  // Lengths are often wrong, so a track runs to its end mark or to the next track.
  for (at = findChunk(bytes, "MTrk", at); at; at = findChunk(bytes, "MTrk", at)) {
    let tick = 0;
    let running = 0;
    while (at + 2 < bytes.length && events.length < MAX_EVENTS && !hasTag(bytes, "MTrk", at)) {
      tick += quantity();
      const status = bytes[at] > 0x7f ? bytes[at++] : running;
      if (status < SYSTEM) {
        running = status;
        // Program changes (0xc0) and channel pressure (0xd0) have one data byte.
        events.push([tick, status, bytes[at++] & 0x7f, status >> 5 === 6 ? 0 : bytes[at++] & 0x7f]);
      } else {
        const kind = status === META ? bytes[at++] : 0;
        const length = quantity();
        events.push([tick, status, kind, (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]]);
        if (kind === END_OF_TRACK) break;
        at += length;
      }
    }
  }

  // The division is ticks to a quarter note, or if negative, frames a second and ticks to a frame.
  const ticks = (high > 0x7f ? (256 - high) * low : high * 256 + low) || 96;
  let period = high > 0x7f ? 1000 : 500;
  let ms = 0;
  let previous = 0;
  for (const event of events.sort((a, b) => a[0] - b[0])) {
    ms += ((event[0] - previous) * period) / ticks;
    previous = event[0];
    event[0] = ms;
    if (event[1] === META && event[2] === SET_TEMPO && high <= 0x7f) period = event[3] / 1000;
  }
  return { ms, events };
}
