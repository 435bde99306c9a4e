/** One clip on the loudspeaker. Its position and its end come from the phone's clock, whether or not it is heard. */

import { type Clip, LEAST_PASS_MS } from "../../formats/sound/clip.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { type Call, call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";

/** How long a clip that cannot be decoded is silent for. */
const UNKNOWN_MS = 1000;

/** @internal */
export const playbackIds = perPhone(() => ({ last: 0 }));

/** @internal */
export class Playback {
  /** Null is a sound that cannot be decoded. */
  clip: Clip | null = null;
  /** The passes left, counting the present one. A negative number is endless. */
  loops = 1;
  private readonly $phone = Phone.current;
  private readonly $id = ++playbackIds().last;
  private readonly $onPass: Call<[again: boolean]>;
  private $volume = 100;
  private $fiber: Fiber | null = null;
  /** The position that was reached at the time `$since`. */
  private $position = 0;
  private $since = 0;

  /** `onPass` is called at the end of every pass, outside the event thread. */
  constructor(onPass: Call<[again: boolean]>) {
    this.$onPass = onPass;
  }

  get length(): number {
    return this.clip?.ms ?? UNKNOWN_MS;
  }

  get playing(): boolean {
    return this.$fiber !== null;
  }

  get position(): number {
    return Math.min(this.length, this.$position + (this.$fiber ? this.$phone.now - this.$since : 0));
  }

  /** Plays on from the present position, or from the beginning if that is the end. */
  start(): void {
    if (this.$position >= this.length) this.$position = 0;
    this.$resume();
  }

  stop(): void {
    if (!this.$fiber) return;
    this.$position = this.position;
    this.$phone.cancel(this.$fiber);
    this.$fiber = null;
    this.$phone.host.sound({ type: "stop", id: this.$id });
  }

  seek(ms: number): void {
    const playing = this.$fiber;
    this.stop();
    this.$position = Math.max(0, Math.min(this.length, ms));
    if (playing) this.$resume();
  }

  setVolume(volume: number): void {
    this.$volume = volume;
    if (this.$fiber) this.$phone.host.sound({ type: "volume", id: this.$id, volume });
  }

  private $resume(): void {
    const { clip, loops } = this;
    this.$since = this.$phone.now;
    this.$fiber = this.$phone.spawn(call(this, this.$run));
    if (clip)
      this.$phone.host.sound({ type: "play", id: this.$id, clip, from: this.$position, loops, volume: this.$volume });
  }

  private $run(): Task {
    const end = this.$since + Math.max(this.length - this.$position, LEAST_PASS_MS);
    return inOrder(Math.max(0, end - this.$phone.now), call(this, this.$passed, end));
  }

  private $passed(end: number): Callback {
    const again = --this.loops !== 0;
    this.$since = end;
    this.$position = again ? 0 : this.length;
    if (!again) this.$fiber = null;
    this.$onPass.invoke(again);
    if (again) return this.$run();
  }
}
