/** mmpp.media.phrase.PhraseTrack, and the data that it plays. */
import { type Clip, SMAF } from "../../formats/sound/clip.ts";
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { RuntimeException } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { openClip } from "../../midp/media/open-clip.ts";
import { Playback } from "../../midp/media/playback.ts";
import { soundEvents } from "../../midp/media/sound-events.ts";
import { copyRange, readResource } from "../common/data.ts";

const NO_DATA = 1;
const READY = 2;
const PLAY = 3;
const PAUSE = 5;
const DEFAULT_VOLUME = 100;
const DEFAULT_PANPOT = 64;
const MOST = 127;
const MOST_LOOPS = 255;
const ENDED = -1;
const LOOPED = -2;

/** The tracks that have been handed out, by their numbers. */
export const tracks = perPhone(() => new Map<number, PhraseTrack>());

/** Hears a track reach its end, on a thread that all sounds share. */
export interface PhraseTrackListener {
  /** `event` is -1 at the very end, and -2 at the end of any earlier pass. */
  eventNotify(track: number, event: number): Callback;
}

/** A short piece in SMAF. */
export class PhraseData extends JavaObject {
  /** @internal */
  readonly _clip: Clip;
  private readonly $size: number;

  /** From a file of the game, or a copy of an array. Any other format throws IllegalArgumentException. */
  constructor(source: string | Int8Array) {
    super();
    const bytes = typeof source === "string" ? readResource(source) : copyRange(source);
    this._clip = openClip(bytes) as Clip;
    checkArgument(this._clip?.type === SMAF, "The data is not SMAF");
    this.$size = bytes.length;
  }

  /** The length in bytes. */
  getSize(): number {
    return this.$size;
  }

  /** How many tracks hold it. */
  getUseTracks(): number {
    return [...tracks().values()].filter((track) => track.getPhraseData() === this).length;
  }
}

/** One of the phrases that play at once. A slave ignores the calls that start and stop it, and follows its master. */
export class PhraseTrack extends JavaObject {
  /** The states. A track that has ended is READY at once, and is never seen ENDING. */
  static readonly NO_DATA = NO_DATA;
  /** The state of a track that has a phrase and is not playing. */
  static readonly READY = READY;
  /** The state of a track that is playing. */
  static readonly PLAY = PLAY;
  /** A state that is never seen. */
  static readonly ENDING = 4;
  /** The state of a paused track. */
  static readonly PAUSE = PAUSE;
  /** What `getIsMaster` gives for a track that follows no other. */
  static readonly MASTER = 0;
  /** What `getIsMaster` gives for a track that follows another. */
  static readonly SLAVE = 1;
  /** The volume at first. */
  static readonly DEFAULT_VOLUME = DEFAULT_VOLUME;
  /** The balance at first. */
  static readonly DEFAULT_PANPOT = DEFAULT_PANPOT;

  private readonly $number: number;
  private readonly $playback = new Playback(call(this, this.$passed));
  private $data: PhraseData | null = null;
  private $master: PhraseTrack | null = null;
  private $listener: PhraseTrackListener | null = null;
  private $state = NO_DATA;
  private $volume = 0;
  private $panpot = DEFAULT_PANPOT;

  /** @internal */
  constructor(number: number) {
    super();
    this.$number = number;
    this.setVolume(DEFAULT_VOLUME);
  }

  /** The track's number, from 0. */
  getNumber(): number {
    return this.$number;
  }

  /** One of the states above. */
  getState(): number {
    return this.$state;
  }

  /** Stops, and takes a phrase. */
  setPhraseData(data: PhraseData): void {
    this.$load(notNull(data, "data"));
  }

  /** The phrase, or null. */
  getPhraseData(): PhraseData | null {
    return this.$data;
  }

  /** Stops and drops the phrase, and those of its slaves. */
  removePhraseData(): void {
    for (const track of [this, ...this.$slaves]) track.$load(null);
  }

  /** Makes this a slave of `master`, or with null frees it. A track cannot be both. */
  setMaster(master: PhraseTrack | null): void {
    if (master && (master === this || master.$master || this.$slaves.length))
      throw new RuntimeException("A master cannot be a slave");
    this.$master = master;
  }

  /** The master, or null. */
  getMaster(): PhraseTrack | null {
    return this.$master;
  }

  /** MASTER or SLAVE. */
  getIsMaster(): number {
    return Number(this.$master !== null);
  }

  /** Sets the one listener, or removes it with null. */
  setPhraseTrackListener(listener: PhraseTrackListener | null): void {
    this.$listener = listener;
  }

  /** If it is READY, plays `loops` times in all, up to 255. 0 is endless. */
  play(loops = 1): void {
    checkArgument(loops >= 0 && loops <= MOST_LOOPS, "The loop count is 0 to 255");
    for (const track of this.$group(READY)) {
      track.$playback.loops = loops || -1;
      track.$become(PLAY);
    }
  }

  /** Holds the phrase where it is. */
  pause(): void {
    for (const track of this.$group(PLAY)) track.$become(PAUSE);
  }

  /** Plays on after `pause`. */
  resume(): void {
    for (const track of this.$group(PAUSE)) track.$become(PLAY);
  }

  /** Stops, and goes back to the beginning. */
  stop(): void {
    for (const track of this.$group(PLAY, PAUSE)) track.$become(READY);
  }

  /** If it is READY, chooses where `play` will start, in milliseconds. */
  seek(ms: number): void {
    for (const track of this.$group(READY)) track.$playback.seek(ms);
  }

  /** The position in milliseconds. */
  getPosition(): number {
    return Math.floor(this.$playback.position);
  }

  /** The length in milliseconds, or 0 with no phrase. */
  getPlayingTime(): number {
    return this.$data?._clip.ms ?? 0;
  }

  /** Sets the volume, from 0 to 127. -1 is DEFAULT_VOLUME. */
  setVolume(volume: number): void {
    checkArgument(volume >= -1 && volume <= MOST, "The volume is 0 to 127");
    this.$volume = volume < 0 ? DEFAULT_VOLUME : volume;
    this.$playback.setVolume((this.$volume * 100) / MOST);
  }

  /** The volume. */
  getVolume(): number {
    return this.$volume;
  }

  /** Sets the volume to 0, or to DEFAULT_VOLUME. */
  setMute(mute: boolean): void {
    this.setVolume(mute ? 0 : DEFAULT_VOLUME);
  }

  /** Whether the volume is 0. */
  getMute(): boolean {
    return this.$volume === 0;
  }

  /** Sets the balance, from 0 for left to 127 for right. The phone has one loudspeaker, so it is only kept. */
  setPanpot(panpot: number): void {
    checkArgument(panpot >= 0 && panpot <= MOST, "The balance is 0 to 127");
    this.$panpot = panpot;
  }

  /** The balance. */
  getPanpot(): number {
    return this.$panpot;
  }

  /** @internal */
  _tell(event: number): void {
    const listener = this.$listener;
    if (listener) soundEvents().post(call(listener, listener.eventNotify, this.$number, event));
  }

  private get $slaves(): PhraseTrack[] {
    return [...tracks().values()].filter((track) => track.$master === this);
  }

  /** The tracks that a call works on: none, unless this is a master in one of these states. */
  private $group(...states: number[]): PhraseTrack[] {
    if (this.$master || !states.includes(this.$state)) return [];
    return [this, ...this.$slaves.filter((track) => states.includes(track.$state))];
  }

  private $load(data: PhraseData | null): void {
    this.$become(data ? READY : NO_DATA);
    this.$data = data;
    this.$playback.clip = data?._clip ?? null;
  }

  private $become(state: number): void {
    this.$state = state;
    if (state === PLAY) this.$playback.start();
    else this.$playback.stop();
    if (state < PLAY) this.$playback.seek(0);
  }

  private $passed(again: boolean): void {
    if (!again) this.$become(READY);
    this._tell(again ? LOOPED : ENDED);
  }
}
