/** What a phone asks of its host's loudspeaker. Volumes run from 0 to 100. */
export type SoundCommand =
  /** One note: 69 is A at 440 Hz. */
  { readonly type: "tone"; readonly note: number; readonly ms: number; readonly volume: number };
