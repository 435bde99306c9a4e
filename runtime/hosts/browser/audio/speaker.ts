/** The page's loudspeaker: it plays what a phone asks for, under howler's volume and mute. */
import { Howler } from "howler/src/howler.core.js";
import { toneClip } from "../../../formats/sound/clip.ts";
import type { Source } from "../../../formats/sound/render/source.ts";
import { type Span, Stream } from "../../../formats/sound/render/stream.ts";
import type { PlayCommand, SoundCommand } from "../../../kernel/sound.ts";
import { remainder } from "./cue.ts";
import { openSource } from "./open-source.ts";
import { Output } from "./output.ts";
import { LONGEST_KEPT_MS, type Samples, ToneCache } from "./tone-cache.ts";
import { Track } from "./track.ts";

/** One more sound than this stops the oldest, sparing music that loops for as long as there is a choice. */
const MAX_SOUNDS = 12;

export interface Speaker {
  play(command: SoundCommand): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  setMuted(muted: boolean): void;
  /** Holds every sound where it is. */
  setPaused(paused: boolean): void;
  /** Stops every sound, for the end of a game. */
  reset(): void;
}

/** A sound that was asked for. It gets a track once it is decoded and the browser allows audio. */
interface Order {
  readonly span: Span;
  /** Names a single tone that is short enough to keep. */
  readonly tone?: string;
  askedAt: number;
  volume: number;
  source?: Source;
  track?: Track;
}

export function createSpeaker(): Speaker {
  return new PageSpeaker();
}

class PageSpeaker implements Speaker {
  /** By the phone's id. Single tones have negative ids of ours. */
  readonly #sounds = new Map<number, Order>();
  readonly #output = Output.open(() => this.#startWaiting());
  readonly #kept = new ToneCache();
  #tones = 0;
  #pausedAt: number | null = null;

  play(command: SoundCommand): void {
    if (command.type === "tone") {
      const clip = toneClip([[command.note, command.ms, 100]]);
      const tone = command.ms <= LONGEST_KEPT_MS ? `${command.note} ${command.ms}` : undefined;
      this.#add({ type: "play", id: -++this.#tones, clip, from: 0, loops: 1, volume: command.volume }, tone);
    } else if (command.type === "play") {
      this.#add(command);
    } else if (command.type === "stop") {
      this.#remove(command.id);
    } else {
      const sound = this.#sounds.get(command.id);
      if (sound) sound.volume = safeVolume(command.volume);
      sound?.track?.setVolume(sound.volume);
    }
  }

  setVolume(volume: number): void {
    Howler.volume(volume);
  }

  setMuted(muted: boolean): void {
    Howler.mute(muted);
  }

  setPaused(paused: boolean): void {
    const pausedAt = this.#pausedAt;
    if (paused === (pausedAt !== null)) return;
    this.#pausedAt = paused ? performance.now() : null;
    if (pausedAt !== null) for (const sound of this.#sounds.values()) sound.askedAt += performance.now() - pausedAt;
    this.#output?.setPaused(paused);
    this.#startWaiting();
  }

  reset(): void {
    for (const id of this.#sounds.keys()) this.#remove(id);
  }

  #add({ id, clip, from, loops, volume }: PlayCommand, tone?: string): void {
    if (!this.#output) return;
    this.#remove(id);
    if (this.#sounds.size >= MAX_SOUNDS) {
      const all = [...this.#sounds];
      this.#remove((all.find(([, sound]) => sound.span.loops >= 0) ?? all[0])[0]);
    }
    const askedAt = this.#pausedAt ?? performance.now();
    const sound: Order = { span: { ms: clip.ms, from, loops }, tone, askedAt, volume: safeVolume(volume) };
    this.#sounds.set(id, sound);
    this.#output.setBusy(true);
    openSource(clip)
      .then((source) => {
        sound.source = source;
        this.#startWaiting();
      })
      .catch((error) => {
        console.warn(`A sound (${clip.type}) cannot be decoded, so it is silent.`, error);
        this.#remove(id, sound);
      });
  }

  /** A sound that was held up joins in where it would be by now, so nothing bursts out when audio is unlocked. */
  #startWaiting(): void {
    const output = this.#output;
    if (!output?.awake || this.#pausedAt !== null) return;
    for (const [id, sound] of this.#sounds) {
      if (sound.track || !sound.source) continue;
      const span = remainder(sound.span, performance.now() - sound.askedAt);
      const samples = span && this.#samples(sound.source, span, output.node.context.sampleRate, sound.tone);
      if (samples) sound.track = new Track(output.node, samples, sound.volume, () => this.#remove(id, sound));
      else this.#remove(id);
    }
  }

  #samples(source: Source, span: Span, rate: number, tone: string | undefined): Samples {
    const stream = new Stream(source, span, rate);
    // A second holds the whole of any tone that is kept.
    return tone && span.from === 0 ? this.#kept.open(tone, () => stream.read(rate).slice()) : stream;
  }

  /** Stops `sound`, unless another has taken its id since. */
  #remove(id: number, sound = this.#sounds.get(id)): void {
    if (!sound || sound !== this.#sounds.get(id)) return;
    this.#sounds.delete(id);
    sound.track?.stop();
    if (this.#sounds.size === 0) this.#output?.setBusy(false);
  }
}

/** A cartridge is a stranger's code, and must not be louder than the player chose. */
function safeVolume(volume: number): number {
  return Math.max(0, Math.min(100, volume || 0));
}
