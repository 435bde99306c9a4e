/** javax.microedition.media.Player: the states of a sound, and the events that tell of them. */

import { type Clip, toneClip } from "../../formats/sound/clip.ts";
import type { Tone } from "../../formats/sound/tone-sequence.ts";
import { checkArgument, checkState } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { call } from "../../kernel/routine.ts";
import type { Control, Controllable } from "./control.ts";
import { Playback } from "./playback.ts";
import { PlayerListener } from "./player-listener.ts";
import { soundEvents } from "./sound-events.ts";
import { ToneControl } from "./tone-control.ts";
import { VolumeControl } from "./volume-control.ts";

const CLOSED = 0;
const UNREALIZED = 100;
const REALIZED = 200;
const PREFETCHED = 300;
const STARTED = 400;
const TIME_UNKNOWN = -1;

/** A sound that can be started and stopped. `Manager.createPlayer` makes one. No method blocks. */
export class Player extends JavaObject implements Controllable {
  /** Closed for good. Only `getState` and `close` still work. */
  static readonly CLOSED = CLOSED;
  /** New. It has no controls yet. */
  static readonly UNREALIZED = UNREALIZED;
  /** Its controls and its content type can be used. */
  static readonly REALIZED = REALIZED;
  /** Ready to start, which it also is after a stop or the end of the sound. */
  static readonly PREFETCHED = PREFETCHED;
  /** Playing. */
  static readonly STARTED = STARTED;
  /** The duration of a sound that cannot be decoded. */
  static readonly TIME_UNKNOWN = TIME_UNKNOWN;

  private readonly $listeners = new Set<PlayerListener>();
  private readonly $controls = new Map<string, Control>();
  private readonly $type: string;
  private readonly $playback = new Playback(call(this, this.$passed));
  private $state = UNREALIZED;
  private $loops = 1;

  /** @internal */
  constructor(clip: Clip | null, type: string, takesTones = false, Volume = VolumeControl, Tones = ToneControl) {
    super();
    this.$playback.clip = clip;
    this.$type = type;
    this.$controls.set("VolumeControl", new Volume(call(this, this.$setVolume)));
    if (takesTones) this.$controls.set("ToneControl", new Tones(call(this, this.$setTones)));
  }

  /** One of the five states above. */
  getState(): number {
    return this.$state;
  }

  /** Moves a new player to REALIZED. */
  realize(): void {
    this.$raise(REALIZED);
  }

  /** Moves the player to PREFETCHED, unless it has started. */
  prefetch(): void {
    this.$raise(PREFETCHED);
  }

  /** Plays on from where it stopped, or from the beginning if it had ended. Does nothing while it plays. */
  start(): void {
    if (this.$state === STARTED) return;
    this.$raise(STARTED);
    this.$playback.start();
    this.$tell(PlayerListener.STARTED, this.getMediaTime());
  }

  /** Pauses. To start from the beginning next time, also call `setMediaTime(0)`. */
  stop(): void {
    this.$need(UNREALIZED);
    if (this.$state !== STARTED) return;
    this.$playback.stop();
    this.$state = PREFETCHED;
    this.$tell(PlayerListener.STOPPED, this.getMediaTime());
  }

  /** Stops, and goes back to REALIZED. */
  deallocate(): void {
    this.stop();
    this.$state = Math.min(this.$state, REALIZED);
  }

  /** Stops for good. */
  close(): void {
    if (this.$state === CLOSED) return;
    this.stop();
    this.$state = CLOSED;
    this.$playback.clip = null;
    this.$tell(PlayerListener.CLOSED, null);
  }

  /** Sets how many times `start` plays the sound in all. -1 is endless. Throws IllegalStateException while it plays. */
  setLoopCount(count: number): void {
    this.$need(UNREALIZED);
    checkState(this.$state !== STARTED, "The player is started");
    checkArgument(count > 0 || count === -1, "The loop count must be positive or -1");
    this.$loops = this.$playback.loops = count;
  }

  /** The length in microseconds, or TIME_UNKNOWN. */
  getDuration(): number {
    this.$need(UNREALIZED);
    return this.$playback.clip ? microseconds(this.$playback.length) : TIME_UNKNOWN;
  }

  /** The position in microseconds. */
  getMediaTime(): number {
    this.$need(UNREALIZED);
    return microseconds(this.$playback.position);
  }

  /** Moves to a position in microseconds, bringing it within the sound, and returns it. */
  setMediaTime(time: number): number {
    this.$need(REALIZED);
    this.$playback.seek(time / 1000);
    return this.getMediaTime();
  }

  /** The type that the sound's bytes show, such as `audio/midi`. */
  getContentType(): string {
    this.$need(REALIZED);
    return this.$type;
  }

  /** The control of this name, with or without its package, or null. The player must be realized. */
  getControl(name: "VolumeControl"): VolumeControl;
  getControl(name: "ToneControl"): ToneControl | null;
  getControl(name: string): Control | null;
  getControl(name: string): Control | null {
    this.$need(REALIZED);
    checkArgument(name != null, "The name is null");
    return this.$controls.get(name.replace("javax.microedition.media.control.", "")) ?? null;
  }

  /** Every control. The player must be realized. */
  getControls(): Control[] {
    this.$need(REALIZED);
    return [...this.$controls.values()];
  }

  /** Adds a listener. Null is ignored. */
  addPlayerListener(listener: PlayerListener | null): void {
    this.$need(UNREALIZED);
    if (listener) this.$listeners.add(listener);
  }

  /** Removes a listener, if it was added. */
  removePlayerListener(listener: PlayerListener | null): void {
    this.$need(UNREALIZED);
    this.$listeners.delete(listener as PlayerListener);
  }

  private $passed(again: boolean): void {
    this.$tell(PlayerListener.END_OF_MEDIA, microseconds(this.$playback.length));
    if (again) this.$tell(PlayerListener.STARTED, 0);
    else {
      this.$state = PREFETCHED;
      this.$playback.loops = this.$loops;
    }
  }

  private $setVolume(level: number): void {
    if (this.$state === CLOSED) return;
    this.$playback.setVolume(level);
    this.$tell(PlayerListener.VOLUME_CHANGED, this.$controls.get("VolumeControl") as VolumeControl);
  }

  private $setTones(tones: Tone[]): void {
    checkState(this.$state < PREFETCHED, "The player is prefetched");
    this.$playback.clip = toneClip(tones);
    this.$playback.seek(0);
  }

  private $need(state: number): void {
    checkState(this.$state >= state, `The player is ${this.$state === CLOSED ? "closed" : "not realized"}`);
  }

  private $raise(state: number): void {
    this.$need(UNREALIZED);
    this.$state = Math.max(this.$state, state);
  }

  private $tell(event: string, data: number | VolumeControl | null): void {
    for (const listener of this.$listeners)
      soundEvents().post(call(listener, listener.playerUpdate, this, event, data));
  }
}

function microseconds(ms: number): number {
  return Math.round(ms * 1000);
}
