/** mmpp.media.MediaPlayer. */
import type { Clip } from "../../formats/sound/clip.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { perPhone } from "../../kernel/phone.ts";
import { openClip } from "../../midp/media/open-clip.ts";
import { copyRange, readResource } from "../common/data.ts";
import { Solo } from "../common/solo.ts";

const LOUDEST = 5;

export const chip = perPhone(() => new Solo());

/** A sound on an LG phone. Only one is heard at a time. */
export class MediaPlayer extends JavaObject {
  private $clip: Clip | null = null;
  private $loops = false;
  private $level = LOUDEST;

  /** Takes a file of the game. The bytes decide the format, and one that cannot be decoded is silent. */
  setMediaLocation(name: string): void {
    this.$clip = openClip(readResource(name));
  }

  /** Takes a copy of an array, or of part of one. */
  setMediaSource(data: Int8Array, offset?: number, length?: number): void {
    this.$clip = openClip(copyRange(data, offset, length));
  }

  /** Whether `start` repeats the sound without end. */
  isPlayBackLoop(): boolean {
    return this.$loops;
  }

  /** Chooses whether the next `start` repeats the sound without end. */
  setPlayBackLoop(loops: boolean): void {
    this.$loops = loops;
  }

  /** The volume, from "0" to "5". */
  getVolumeLevel(): string {
    return `${this.$level}`;
  }

  /** Sets the volume, bringing it within "0" to "5". Text that is no number changes nothing. */
  setVolumeLevel(level: string): void {
    const number = Number.parseInt(level, 10);
    if (!Number.isNaN(number)) this.$level = Math.max(0, Math.min(LOUDEST, number));
    chip().setVolume(this, this.$volume);
  }

  /** Plays from the beginning, in place of any other player. */
  start(): void {
    chip().play(this, this.$clip, this.$loops ? -1 : 1, this.$volume);
  }

  /** Stops, if this player is playing or paused. */
  stop(): void {
    chip().stop(this);
  }

  /** Holds the sound where it is. */
  pause(): void {
    chip().pause(this);
  }

  /** Plays on after `pause`, unless another player has started since. */
  resume(): void {
    chip().resume(this);
  }

  private get $volume(): number {
    return (this.$level * 100) / LOUDEST;
  }
}
