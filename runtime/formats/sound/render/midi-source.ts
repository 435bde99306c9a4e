/** Plays a song's messages to the synthesiser, each at its time. */
import type { Song } from "../midi.ts";
import type { Source } from "./source.ts";
import { NOTE_ON, Synthesiser } from "./synthesiser.ts";
import { SYNTH_RATE } from "./voice.ts";

/** Messages and envelopes move once in this many samples, which is about 3 ms. */
const SLICE = 64;
/** A flood of messages is spread out, so that it cannot freeze the page. */
const MESSAGES_PER_SLICE = 100;
const TAIL_MS = 500;

export function midiSource({ events }: Song): Source {
  const synthesiser = new Synthesiser();
  let next = 0;
  let now = 0;
  return {
    rate: SYNTH_RATE,
    tailMs: TAIL_MS,
    seek(ms) {
      synthesiser.reset();
      // What is skipped still sets the instruments and the volumes.
      for (next = 0; next < events.length && events[next][0] < ms; next++) {
        const [, status, first, second] = events[next];
        if ((status & 0xf0) !== NOTE_ON) synthesiser.send(status, first, second);
      }
      now = ms;
    },
    fill(out) {
      for (let at = 0; at < out.length; at += SLICE) {
        const limit = Math.min(events.length, next + MESSAGES_PER_SLICE);
        for (; next < limit && events[next][0] <= now; next++) {
          const [, status, first, second] = events[next];
          synthesiser.send(status, first, second);
          if (next === events.length - 1) synthesiser.releaseAll();
        }
        const slice = out.subarray(at, at + SLICE);
        synthesiser.render(slice);
        now += (slice.length * 1000) / SYNTH_RATE;
      }
    },
  };
}
