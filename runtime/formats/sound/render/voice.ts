/** One sounding note of the synthesiser. */
import type { Patch } from "./patches.ts";
import { hertz } from "./source.ts";

/** The sample rate of the phones' own synthesisers, and half the work of a modern one. */
export const SYNTH_RATE = 22050;

const TABLE_BITS = 11;
const SHIFT = 32 - TABLE_BITS;
const SINE = Float32Array.from({ length: 1 << TABLE_BITS }, (_, i) => Math.sin((2 * Math.PI * i) / (1 << TABLE_BITS)));
/** A phase is a 32-bit integer, so it wraps by itself. */
const TURN = 2 ** 32;
const SETTLE_SECONDS = 0.2;
const SWEEP_SECONDS = 0.02;
const INAUDIBLE = 0.002;

export class Voice {
  /** False once the note has been let go. */
  held = true;
  /** Its key is up, and only the pedal holds it. */
  pedalled = false;
  readonly channel: number;
  readonly key: number;
  readonly #patch: Patch;
  readonly #note: number;
  readonly #velocity: number;
  #envelope: number;
  #age = 0;
  #gain = 0;
  #phase = 0;
  #modulator = 0;
  #noise: number;
  #lastNoise = 0;

  /** `velocity` runs from 0 to 1. */
  constructor(channel: number, key: number, patch: Patch, note: number, velocity: number) {
    this.channel = channel;
    this.key = key;
    this.#patch = patch;
    this.#note = note;
    this.#velocity = velocity;
    this.#noise = key + 1;
    this.#envelope = patch.attack ? 0 : 1;
  }

  /** Adds a few milliseconds to `out`, bent by `bend` semitones. False once the note has died away. */
  mix(out: Float32Array, volume: number, bend: number): boolean {
    const patch = this.#patch;
    const seconds = out.length / SYNTH_RATE;
    const age = this.#age;
    this.#age += seconds;
    this.#envelope = this.held ? this.#heldEnvelope() : this.#envelope * Math.exp(-seconds / patch.release);

    const pitch = hertz(this.#note + bend) * (1 + patch.sweep * Math.exp(-age / SWEEP_SECONDS));
    // High notes are dulled, or their sidebands would fold back as noise. Those beyond the sample rate are left out.
    const room = Math.max(0, (SYNTH_RATE / 2 - pitch) / (pitch * patch.ratio) - 1.5);
    const brightness = patch.settled + (patch.bright - patch.settled) * Math.exp(-age / SETTLE_SECONDS);
    const depth = (Math.min(brightness, room) * TURN) / (2 * Math.PI);
    const step = ((pitch * TURN) / SYNTH_RATE) | 0;
    const modulatorStep = ((pitch * patch.ratio * TURN) / SYNTH_RATE) | 0;
    const tone = pitch < SYNTH_RATE / 2 ? 1 - patch.noise : 0;
    const noiseScale = patch.noise / (TURN / 2) / (1 + patch.hiss / 2);

    const peak = volume * patch.level * this.#velocity ** 2;
    let gain = age === 0 && !patch.attack ? peak : this.#gain;
    const gainStep = (peak * this.#envelope - gain) / out.length;
    let phase = this.#phase;
    let modulator = this.#modulator;
    for (let i = 0; i < out.length; i++) {
      let sample = tone * SINE[(phase + depth * SINE[modulator >>> SHIFT]) >>> SHIFT];
      if (noiseScale) sample += noiseScale * this.#nextNoise();
      out[i] += sample * gain;
      gain += gainStep;
      phase = (phase + step) | 0;
      modulator = (modulator + modulatorStep) | 0;
    }
    this.#gain = gain;
    this.#phase = phase;
    this.#modulator = modulator;
    return this.#envelope > INAUDIBLE || (this.held && this.#age <= patch.attack);
  }

  #heldEnvelope(): number {
    const { attack, decay, sustain } = this.#patch;
    return this.#age < attack ? this.#age / attack : sustain + (1 - sustain) * Math.exp((attack - this.#age) / decay);
  }

  #nextNoise(): number {
    this.#lastNoise = this.#noise;
    this.#noise = (Math.imul(this.#noise, 1664525) + 1013904223) | 0;
    return this.#noise - this.#patch.hiss * this.#lastNoise;
  }
}
