/** What a SMAF file plays: MIDI messages for the synthesiser, and cues for recorded waves. Its tracks add to it. */
import type { MidiEvent, Song } from "../midi.ts";

export const SIGNED = 0;
export const UNSIGNED = 1;
export const ADPCM = 2;

export interface Wave {
  readonly encoding: number;
  readonly bits: number;
  readonly channels: number;
  readonly rate: number;
  readonly body: Uint8Array;
}

/** A wave sounds from `ms` for `length`, or to its own end if that is sooner. `gain` runs from 0 to 1. */
export interface Cue {
  readonly ms: number;
  readonly length: number;
  readonly wave: Wave;
  readonly gain: number;
}

export const BANK = 0;
export const VOLUME = 7;
export const EXPRESSION = 11;
export const CONTROL = 0xb0;
export const PROGRAM = 0xc0;
export const BEND = 0xe0;
const NOTE_OFF = 0x80;
const NOTE_ON = 0x90;
/** General MIDI's banks, which make any channel one of drums or of melody. */
const DRUM_BANK = 120;
const MELODY_BANK = 121;
const MAX_EVENTS = 200_000;

/** `events` and `cues` are in the order of their tracks until `finish` sorts them. */
export class Score implements Song {
  ms = 0;
  readonly events: MidiEvent[] = [];
  readonly cues: Cue[] = [];
  /** The message that will end the last note of each voice. */
  readonly #endings = new Map<number, MidiEvent>();

  get full(): boolean {
    return this.events.length + this.cues.length >= MAX_EVENTS;
  }

  /** Makes the score last at least until `ms`. */
  reach(ms: number): void {
    this.ms = Math.max(this.ms, ms);
  }

  send(ms: number, status: number, first: number, second = 0): void {
    this.events.push([ms, status, first & 0x7f, second & 0x7f]);
  }

  setDrums(ms: number, channel: number, drums: boolean): void {
    this.send(ms, CONTROL | channel, BANK, drums ? DRUM_BANK : MELODY_BANK);
  }

  /** A voice sounds one note at a time, so this one cuts short the last that had the same `voice`. */
  note(ms: number, length: number, channel: number, key: number, velocity: number, voice: number): void {
    const previous = this.#endings.get(voice);
    if (previous) previous[0] = Math.min(previous[0], ms);
    this.send(ms, NOTE_ON | channel, key, velocity);
    this.send(ms + length, NOTE_OFF | channel, key);
    this.#endings.set(voice, this.events[this.events.length - 1]);
    this.reach(ms + length);
  }

  cue(ms: number, length: number, wave: Wave | undefined, gain: number): void {
    if (wave) this.cues.push({ ms, length, wave, gain });
    this.reach(ms + length);
  }

  finish(): this {
    this.events.sort((a, b) => a[0] - b[0]);
    this.cues.sort((a, b) => a.ms - b.ms);
    return this;
  }
}

/** SMAF's volumes run from 0 to 127, and the loudness is their square. */
export function gainOf(...volumes: number[]): number {
  return volumes.reduce((gain, volume) => gain * (Math.min(volume, 127) / 127) ** 2, 1);
}
