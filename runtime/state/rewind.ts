/** Runs back through a history. Each stretch is played again out of sight, and its frames are given last first. */
import type { Suite } from "../formats/suite.ts";
import type { Host } from "../kernel/host.ts";
import type { Phone } from "../kernel/phone.ts";
import { Surface } from "../raster/surface.ts";
import { work } from "../raster/work.ts";
import type { History, Stretch } from "./history.ts";
import { type Restored, restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import { SILENT_HOST } from "./states.ts";

/** Frames that are closer together than this are passed over. */
const FRAME_GAP_MS = 60;
/** The most frames that are held of one stretch. */
const MAX_FRAMES = 48;
/** Less than any step takes, so that a run up to a frame's time and this much takes the step that drew it. */
const MOMENT_MS = 2 ** -12;

interface Moment {
  readonly ms: number;
  readonly picture: Surface;
}

export class Rewind {
  readonly #history: History;
  readonly #suite: Suite;
  /** The phone that has the compiled code. */
  #phone: Phone;
  /** The stretch that the player is in. */
  #index: number;
  #at: number;
  /** Those of its frames that are still to be shown. */
  #frames: Moment[] = [];

  /** The history must end with a snapshot of `phone` as it is. That phone cannot run again. */
  constructor(history: History, suite: Suite, phone: Phone) {
    this.#history = history;
    this.#suite = suite;
    this.#phone = phone;
    this.#index = history.stretches.length - 1;
    this.#at = phone.now;
  }

  /** The phone's time at the frame that was given last. */
  get ms(): number {
    return this.#at;
  }

  /** Steps back to an earlier frame. Null once there is none. */
  back(): Surface | null {
    if (this.#frames.length === 0 && this.#index > 0)
      this.#frames = this.#framesOf(this.#history.stretches[--this.#index]);
    const moment = this.#frames.pop();
    this.#at = moment?.ms ?? this.#at;
    return moment?.picture ?? null;
  }

  /** A phone that goes on from the frame that was given last. The history then ends there. */
  land(host: Host): Restored {
    let last: Surface | undefined;
    const { phone, picture } = this.#replay(this.#history.stretches[this.#index], this.#at, (frame) => {
      last = frame;
    });
    const snapshot = takeSnapshot(phone, last ?? picture);
    this.#history.cutAt(this.#at);
    this.#history.add(snapshot);
    return restoreSnapshot(snapshot, this.#suite, host, phone);
  }

  #framesOf(stretch: Stretch): Moment[] {
    const gap = Math.max(FRAME_GAP_MS, stretch.playedMs / MAX_FRAMES);
    const frames: Moment[] = [];
    this.#replay(stretch, this.#at, (frame, ms) => {
      if (frames.length > 0 && ms < frames[frames.length - 1].ms + gap) return;
      const picture = new Surface(frame.width, frame.height);
      picture.copyFrom(frame, 0, 0, frame.width, frame.height);
      frames.push({ ms, picture });
    });
    return frames;
  }

  /** `onFrame` hears first of the picture that the stretch began with. */
  #replay({ start, events }: Stretch, end: number, onFrame: (frame: Surface, ms: number) => void): Restored {
    const frame = (picture: Surface): void => {
      // What is done here must not count as the game's work.
      const { done } = work;
      onFrame(picture, this.#phone.now + MOMENT_MS);
      work.done = done;
    };
    const restored = restoreSnapshot(start, this.#suite, { ...SILENT_HOST, frame }, this.#phone);
    const { phone } = restored;
    this.#phone = phone;
    onFrame(restored.picture, start.ms);
    for (const [at, event] of events) {
      if (at >= end) break;
      phone.runUntil(at);
      phone.send(event);
    }
    phone.runUntil(end);
    return restored;
  }
}
