/** A sound chip that plays one thing at a time, so that a new sound takes the place of the last. */
import type { Clip } from "../../formats/sound/clip.ts";
import { call } from "../../kernel/routine.ts";
import { Playback } from "../../midp/media/playback.ts";

export class Solo {
  /** Whose sound is playing or paused. Calls in another's name do nothing. */
  owner: object | null = null;
  private readonly $playback = new Playback(call(this, this.$passed));

  /** Plays from the beginning, `loops` times in all or without end if that is negative. A null clip is silent. */
  play(owner: object, clip: Clip | null, loops = 1, volume = 100): void {
    const playback = this.$playback;
    playback.stop();
    playback.clip = clip;
    playback.loops = loops;
    playback.seek(0);
    playback.setVolume(volume);
    playback.start();
    this.owner = owner;
  }

  stop(owner = this.owner): void {
    this.pause(owner);
    if (owner === this.owner) this.owner = null;
  }

  pause(owner: object | null): void {
    if (owner === this.owner) this.$playback.stop();
  }

  resume(owner: object): void {
    if (owner === this.owner && !this.$playback.playing) this.$playback.start();
  }

  setVolume(owner: object, volume: number): void {
    if (owner === this.owner) this.$playback.setVolume(volume);
  }

  private $passed(again: boolean): void {
    if (!again) this.owner = null;
  }
}
