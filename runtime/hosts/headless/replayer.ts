/** Repeats a recorded run, and holds each frame to the recording. */

import type { Replay } from "../../replay/format.ts";
import type { HeadlessPhone } from "./headless-phone.ts";
import type { Spells } from "./script-clock.ts";

/**
 * Plays a replay on a new phone that has its setup, up to its end or to a frame that matches `until`.
 * Returns a sentence on where the run diverged, and stops there; or null if it did not.
 */
export function playReplay(phone: HeadlessPhone, replay: Replay, until?: RegExp): string | null {
  return phone._watch(replaySpells(phone, replay, until)) ?? null;
}

/** The same, in spells. */
export function* replaySpells(
  phone: HeadlessPhone,
  { events, frames, ms }: Replay,
  until?: RegExp,
): Spells<string | null> {
  let divergence: string | null = null;
  let found = false;
  const diverge = (frame: number, how: string): string =>
    `The replay diverged at frame ${frame}, ${phone.ms} ms in: ${how}.`;
  // The other phone's side of a link, and the player's answers to text messages, are among the events.
  phone._onLink = phone._onMessage = () => {};
  phone._onFrame = () => {
    const expected = frames[phone.frames - 1];
    if (expected === undefined) divergence ??= diverge(phone.frames, "the recording has no such frame");
    else if (expected !== phone.frameHash) divergence ??= diverge(phone.frames, "the picture is not the recorded one");
    found ||= until !== undefined && phone._shows(until);
  };
  const enough = (): boolean => found || divergence !== null;
  for (const [at, event] of [...events, [ms, null] as const]) {
    yield* phone._clock.runTo(at, enough);
    if (enough()) break;
    if (event) phone._phone.send(event);
  }
  phone._onFrame = () => {};
  return enough() || phone.frames === frames.length ? divergence : diverge(phone.frames + 1, "the game never drew it");
}
