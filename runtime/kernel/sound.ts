/** What a phone asks of its host's loudspeaker. Volumes run from 0 to 100. */
import type { Clip } from "../formats/sound/clip.ts";

export type SoundCommand =
  /** One note: 69 is A at 440 Hz. */
  | { readonly type: "tone"; readonly note: number; readonly ms: number; readonly volume: number }
  | PlayCommand
  | { readonly type: "stop"; readonly id: number }
  | { readonly type: "volume"; readonly id: number; readonly volume: number };

/** Plays a clip in place of whatever `id` was playing. It carries all its data, so a host need keep nothing. */
export interface PlayCommand {
  readonly type: "play";
  readonly id: number;
  readonly clip: Clip;
  /** Where the first pass begins, in milliseconds. */
  readonly from: number;
  /** How many passes in all. A negative number is endless. */
  readonly loops: number;
  readonly volume: number;
}
