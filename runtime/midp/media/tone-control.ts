/** javax.microedition.media.control.ToneControl. */

import * as sequence from "../../formats/sound/tone-sequence.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Call } from "../../kernel/routine.ts";

/** The order of a sequence's pairs, with a letter for each. Beyond MIDP, a volume may come before the blocks. */
const GRAMMAR = /^VT?R?v*(\[[nv]+\])*[nv]+$/;
const LETTERS: Readonly<Record<number, string>> = {
  [sequence.VERSION]: "V",
  [sequence.TEMPO]: "T",
  [sequence.RESOLUTION]: "R",
  [sequence.BLOCK_START]: "[",
  [sequence.BLOCK_END]: "]",
  [sequence.SET_VOLUME]: "v",
};

function shapeOf(bytes: Int8Array): string {
  return Array.from(new Int8Array(bytes), (command, at) => (at % 2 ? "" : (LETTERS[command] ?? "n"))).join("");
}

/** Gives a tune to the Player of `Manager.TONE_DEVICE_LOCATOR`. Get it with `player.getControl("ToneControl")`. */
export class ToneControl extends JavaObject {
  /** Middle C. */
  static readonly C4 = 60;
  /** In place of a note: a rest. */
  static readonly SILENCE = sequence.SILENCE;
  /** Opens every sequence, followed by 1. */
  static readonly VERSION = sequence.VERSION;
  /** Followed by a quarter of the beats a minute, from 5 to 127. The default is 30. */
  static readonly TEMPO = sequence.TEMPO;
  /** Followed by the units in a whole note. The default is 64. */
  static readonly RESOLUTION = sequence.RESOLUTION;
  /** Followed by a block's number, then by its notes. */
  static readonly BLOCK_START = sequence.BLOCK_START;
  /** Followed by the same number. */
  static readonly BLOCK_END = sequence.BLOCK_END;
  /** Followed by the number of a block defined earlier. */
  static readonly PLAY_BLOCK = sequence.PLAY_BLOCK;
  /** Followed by a volume from 0 to 100. */
  static readonly SET_VOLUME = sequence.SET_VOLUME;
  /** Followed by a count from 2 to 127, then by the note and length to repeat. */
  static readonly REPEAT = sequence.REPEAT;

  private readonly $onSequence: Call<[tones: sequence.Tone[]]>;

  /** @internal */
  constructor(onSequence: Call<[tones: sequence.Tone[]]>) {
    super();
    this.$onSequence = onSequence;
  }

  /**
   * Sets the tune: `VERSION, 1`, then pairs of a note and its length, or of a command above and its value.
   * Throws IllegalStateException once the player is prefetched.
   */
  setSequence(bytes: Int8Array): void {
    const tones = bytes && sequence.readToneSequence(bytes);
    checkArgument(!!tones && GRAMMAR.test(shapeOf(bytes)), "The tone sequence is not valid");
    this.$onSequence.invoke(tones as sequence.Tone[]);
  }
}
