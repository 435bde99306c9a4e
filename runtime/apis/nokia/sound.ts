/** com.nokia.mid.sound.Sound and SoundListener. */

import { type Clip, toneClip } from "../../formats/sound/clip.ts";
import { readRingTone } from "../../formats/sound/ring-tone.ts";
import { noteOf } from "../../formats/sound/tone-sequence.ts";
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { perPhone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { openClip } from "../../midp/media/open-clip.ts";
import { Playback } from "../../midp/media/playback.ts";
import { soundEvents } from "../../midp/media/sound-events.ts";

const FORMAT_TONE = 1;
const FORMAT_WAV = 5;
const PLAYING = 0;
const STOPPED = 1;
const UNINITIALIZED = 3;
const MAX_GAIN = 255;
const MAX_HERTZ = 20000;
const CONCURRENT_WAVS = 4;
/** The passes left of a sound that has not been played since its `init`. */
const NEVER_PLAYED = 0;

/** The sounds that are playing, oldest first. @internal */
export const playing = perPhone(() => new Set<Sound>());

/** Hears a Sound start and stop, on a thread that all sounds share. */
export interface SoundListener {
  /** `event` is the sound's new state. */
  soundStateChanged(sound: Sound, event: number): Callback;
}

/** Nokia's sound from before MIDP 2.0: one tone, a ring tone or a WAV file. */
export class Sound extends JavaObject {
  /** Ring-tone data in Nokia's Smart Messaging format. */
  static readonly FORMAT_TONE = FORMAT_TONE;
  /** A WAV file. */
  static readonly FORMAT_WAV = FORMAT_WAV;
  /** The state while it plays. */
  static readonly SOUND_PLAYING = PLAYING;
  /** The state when it is ready to play. */
  static readonly SOUND_STOPPED = STOPPED;
  /** The state after `release`. */
  static readonly SOUND_UNINITIALIZED = UNINITIALIZED;

  private readonly $playback = new Playback(call(this, this.$passed));
  private $listener: SoundListener | null = null;
  private $state = UNINITIALIZED;
  private $format = FORMAT_TONE;
  private $gain = MAX_GAIN;

  /** One tone. 0 Hz is a silence. */
  constructor(hertz: number, ms: number);
  /** A ring tone or a WAV file. The bytes decide which, and data that cannot be decoded is silent. */
  constructor(data: Int8Array, format: number);
  constructor(source: number | Int8Array, detail: number) {
    super();
    this.$init(source, detail);
  }

  /** FORMAT_TONE and FORMAT_WAV. */
  static getSupportedFormats(): Int32Array {
    return Int32Array.of(FORMAT_TONE, FORMAT_WAV);
  }

  /** How many sounds of a format play at once. One more stops the oldest. */
  static getConcurrentSoundCount(format: number): number {
    checkFormat(format);
    return format === FORMAT_TONE ? 1 : CONCURRENT_WAVS;
  }

  /** Stops, and takes another sound in the manner of the constructor. If that throws, it is left uninitialized. */
  init(hertz: number, ms: number): void;
  init(data: Int8Array, format: number): void;
  init(source: number | Int8Array, detail: number): void {
    this.$init(source, detail);
  }

  /** Plays from the beginning, `loops` times in all. 0 is endless. */
  play(loops: number): void {
    checkArgument(loops >= 0, "The loop count is negative");
    this.stop();
    this.$playback.seek(0);
    this.$playback.loops = loops || -1;
    this.resume();
  }

  /** Plays on from where it was stopped, if it was ever played. As on a phone, a tone starts again from its beginning. */
  resume(): void {
    if (this.$state !== STOPPED || this.$playback.loops === NEVER_PLAYED) return;
    const rivals = [...playing()].filter((sound) => sound.$format === this.$format);
    if (rivals.length >= Sound.getConcurrentSoundCount(this.$format)) rivals[0].stop();
    playing().add(this);
    if (this.$format === FORMAT_TONE) this.$playback.seek(0);
    this.$playback.start();
    this.$become(PLAYING);
  }

  /** Stops, if it is playing. */
  stop(): void {
    if (!playing().delete(this)) return;
    this.$playback.stop();
    this.$become(STOPPED);
  }

  /** Stops, and lets go of the data until the next `init`. */
  release(): void {
    this.stop();
    this.$playback.clip = null;
    if (this.$state !== UNINITIALIZED) this.$become(UNINITIALIZED);
  }

  /** SOUND_PLAYING, SOUND_STOPPED or SOUND_UNINITIALIZED. */
  getState(): number {
    return this.$state;
  }

  /** The gain, from 0 to 255. */
  getGain(): number {
    return this.$gain;
  }

  /** Sets the gain, bringing it within 0 to 255. */
  setGain(gain: number): void {
    this.$gain = Math.max(0, Math.min(MAX_GAIN, gain));
    this.$playback.setVolume((this.$gain * 100) / MAX_GAIN);
  }

  /** Sets the one listener, or removes it with null. */
  setSoundListener(listener: SoundListener | null): void {
    this.$listener = listener;
  }

  private $init(source: number | Int8Array, detail: number): void {
    const single = typeof source === "number";
    this.stop();
    this.$state = UNINITIALIZED;
    this.$playback.clip = single ? singleTone(source, detail) : readData(source, detail);
    this.$playback.loops = NEVER_PLAYED;
    this.$playback.seek(0);
    this.$format = single ? FORMAT_TONE : detail;
    this.$state = STOPPED;
  }

  private $passed(again: boolean): void {
    if (again) return;
    this.$playback.loops = 1;
    this.stop();
  }

  private $become(state: number): void {
    const listener = this.$listener;
    this.$state = state;
    if (listener) soundEvents().post(call(listener, listener.soundStateChanged, this, state));
  }
}

function checkFormat(format: number): void {
  checkArgument(format === FORMAT_TONE || format === FORMAT_WAV, `There is no sound format ${format}`);
}

function singleTone(hertz: number, ms: number): Clip {
  checkArgument(hertz >= 0 && hertz <= MAX_HERTZ && ms > 0, "A tone needs a pitch up to 20000 Hz and a length");
  return toneClip([hertz ? [noteOf(hertz), ms, 100] : [0, ms, 0]]);
}

function readData(data: Int8Array, format: number): Clip | null {
  const bytes = new Uint8Array(notNull(data, "data"));
  checkFormat(format);
  const tones = readRingTone(bytes);
  return tones ? toneClip(tones) : openClip(bytes, "A Nokia sound");
}
