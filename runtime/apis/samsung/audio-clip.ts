/** com.samsung.util.AudioClip. */
import type { Clip } from "../../formats/sound/clip.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { perPhone } from "../../kernel/phone.ts";
import { openClip } from "../../midp/media/open-clip.ts";
import { copyRange, readResource } from "../common/data.ts";
import { Solo } from "../common/solo.ts";

const MOST_LOOPS = 255;
const LOUDEST = 5;

export const chip = perPhone(() => new Solo());

/** A sound on a Samsung phone. Only one is heard at a time. */
export class AudioClip extends JavaObject {
  /** SMAF, which is all that the phones played. */
  static readonly TYPE_MMF = 1;
  /** MP3. */
  static readonly TYPE_MP3 = 2;
  /** MIDI. */
  static readonly TYPE_MIDI = 3;

  private readonly $clip: Clip | null;

  /** A file of the game. The bytes decide the format, and one that cannot be decoded is silent. */
  constructor(type: number, name: string);
  /** Part of an array, which is copied. */
  constructor(type: number, data: Int8Array, offset: number, length: number);
  constructor(type: number, source: string | Int8Array, offset?: number, length?: number) {
    super();
    checkArgument(type >= AudioClip.TYPE_MMF && type <= AudioClip.TYPE_MIDI, `There is no audio type ${type}`);
    this.$clip = openClip(typeof source === "string" ? readResource(source) : copyRange(source, offset, length));
  }

  /** True. */
  static isSupported(): boolean {
    return true;
  }

  /** Plays from the beginning in place of any other clip: up to 255 times, and at least once. `volume` is 0 to 5. */
  play(loops: number, volume: number): void {
    checkArgument(loops >= 0 && loops <= MOST_LOOPS, "The loop count is 0 to 255");
    checkArgument(volume >= 0 && volume <= LOUDEST, "The volume is 0 to 5");
    chip().play(this, this.$clip, loops || 1, (volume * 100) / LOUDEST);
  }

  /** Stops, if this clip is playing or paused. */
  stop(): void {
    chip().stop(this);
  }

  /** Holds the clip where it is. */
  pause(): void {
    chip().pause(this);
  }

  /** Plays on after `pause`, unless another clip has been played since. */
  resume(): void {
    chip().resume(this);
  }
}
