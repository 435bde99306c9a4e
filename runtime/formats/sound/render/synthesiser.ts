/** A General MIDI synthesiser of 24 voices: it follows channel messages, and mixes the notes that they start. */
import { drum, instrument } from "./patches.ts";
import { Voice } from "./voice.ts";

const MAX_VOICES = 24;
const LEVEL = 0.3;
const DRUM_CHANNEL = 9;
const DRUM_BANK = 120;
const MELODY_BANK = 121;
/** Nokia's ring tones work the vibrator with notes of this program and bank. */
const VIBRATOR = { program: 124, bank: 6 };

const NOTE_OFF = 0x80;
export const NOTE_ON = 0x90;
const CONTROL = 0xb0;
const PROGRAM = 0xc0;
const BEND = 0xe0;

const BANK = 0;
const DATA_ENTRY = 6;
const VOLUME = 7;
const EXPRESSION = 11;
const BANK_FINE = 32;
const PEDAL = 64;
const UNREGISTERED_FINE = 98;
const UNREGISTERED = 99;
const PARAMETER_FINE = 100;
const PARAMETER = 101;
const SOUND_OFF = 120;
const RESET_CONTROLS = 121;
const NOTES_OFF = 123;

class Channel {
  readonly controls = new Uint8Array(128);
  program = 0;
  /** From -1 to 1. */
  bend = 0;
  bendRange = 2;

  constructor() {
    this.controls[VOLUME] = 100;
    this.resetControls();
  }

  get volume(): number {
    return ((this.controls[VOLUME] * this.controls[EXPRESSION]) / 127 ** 2) ** 2;
  }

  resetControls(): void {
    this.bend = this.controls[PEDAL] = 0;
    this.controls[EXPRESSION] = this.controls[PARAMETER] = this.controls[PARAMETER_FINE] = 127;
  }
}

export class Synthesiser {
  #channels: Channel[] = [];
  #voices: Voice[] = [];

  constructor() {
    this.reset();
  }

  /** Puts every channel as it is at the start of a song. Notes that are sounding fade. */
  reset(): void {
    this.releaseAll();
    this.#channels = Array.from({ length: 16 }, () => new Channel());
  }

  releaseAll(): void {
    this.#release(() => true);
  }

  send(status: number, first: number, second: number): void {
    const number = status & 15;
    const channel = this.#channels[number];
    const kind = status & 0xf0;
    if (kind === NOTE_ON && second) this.#press(number, first, second);
    else if (kind === NOTE_ON || kind === NOTE_OFF) this.#lift(number, first);
    else if (kind === CONTROL) this.#control(number, first, second);
    else if (kind === PROGRAM) channel.program = first;
    else if (kind === BEND) channel.bend = (second * 128 + first) / 8192 - 1;
  }

  /** Writes the next few milliseconds over `out`. */
  render(out: Float32Array): void {
    out.fill(0);
    this.#voices = this.#voices.filter((voice) => {
      const channel = this.#channels[voice.channel];
      return voice.mix(out, LEVEL * channel.volume, channel.bend * channel.bendRange);
    });
    // A loud chord is squeezed, not cut off.
    for (let i = 0; i < out.length; i++) out[i] /= Math.sqrt(1 + out[i] * out[i]);
  }

  #isDrums(number: number): boolean {
    const bank = this.#channels[number].controls[BANK];
    return bank === DRUM_BANK || (number === DRUM_CHANNEL && bank !== MELODY_BANK);
  }

  #press(number: number, key: number, velocity: number): void {
    const { program, controls } = this.#channels[number];
    if (program === VIBRATOR.program && controls[BANK_FINE] === VIBRATOR.bank) return;
    this.#release((voice) => voice.channel === number && voice.key === key);
    const voices = this.#voices;
    if (voices.length >= MAX_VOICES) {
      // The oldest of the notes that are fading gives way, or else the oldest of all.
      const fading = voices.findIndex((voice) => !voice.held);
      voices.splice(Math.max(0, fading), 1);
    }
    const [patch, note] = this.#isDrums(number) ? drum(key) : [instrument(program), key];
    voices.push(new Voice(number, key, patch, note, velocity / 127));
  }

  #lift(number: number, key: number): void {
    // A drum rings for its own time, however short its note.
    if (this.#isDrums(number)) return;
    for (const voice of this.#voices) if (voice.channel === number && voice.key === key) voice.pedalled = true;
    this.#releasePedalled(number);
  }

  #control(number: number, control: number, value: number): void {
    const channel = this.#channels[number];
    const { controls } = channel;
    controls[control] = value;
    if (control === UNREGISTERED || control === UNREGISTERED_FINE) controls[PARAMETER] = 127;
    else if (control === DATA_ENTRY && !controls[PARAMETER] && !controls[PARAMETER_FINE]) channel.bendRange = value;
    else if (control === RESET_CONTROLS) channel.resetControls();
    else if (control === SOUND_OFF || control >= NOTES_OFF) this.#release((voice) => voice.channel === number);
    this.#releasePedalled(number);
  }

  #releasePedalled(number: number): void {
    if (this.#channels[number].controls[PEDAL] < 64)
      this.#release((voice) => voice.channel === number && voice.pedalled);
  }

  #release(which: (voice: Voice) => boolean): void {
    for (const voice of this.#voices) if (which(voice)) voice.held = false;
  }
}
