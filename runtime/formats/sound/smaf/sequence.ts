/** Walks a track's sequence, in which a pause comes before each event, and keeps its time. */
import { u32be } from "../../bytes.ts";
import { hasTag } from "../tag.ts";

export interface Timing {
  /** The milliseconds in one unit of a pause, and of a note's length. */
  readonly pause: number;
  readonly gate: number;
  /** The track's `MspI` or `AspI` chunk, which may name where playing starts and stops. */
  readonly points: Uint8Array;
}

export class Sequence {
  /** The time of the present event. It stays at 0 up to the start point. */
  ms = 0;
  /** False before the start point, where the controls are set and nothing sounds. */
  started = false;
  readonly #bytes: Uint8Array;
  readonly #timing: Timing;
  readonly #midiNumbers: boolean;
  readonly #start: number;
  readonly #stop: number;
  #at = 0;

  /** `midiNumbers` is for the Mobile Standard, whose numbers are written as MIDI's are. */
  constructor(bytes: Uint8Array, timing: Timing, midiNumbers = false) {
    this.#bytes = bytes;
    this.#timing = timing;
    this.#midiNumbers = midiNumbers;
    // Each point is two letters, a colon, an offset of four bytes and a comma.
    const { points } = timing;
    const stated = hasTag(points, "st:\0", 0) && hasTag(points, "sp:\0", 8) && u32be(points, 3) < u32be(points, 11);
    this.#start = stated ? u32be(points, 3) : 0;
    this.#stop = Math.min(bytes.length, stated ? u32be(points, 11) : Infinity);
  }

  /** Moves over the next pause. False at the end. */
  next(): boolean {
    if (this.#at + 2 >= this.#stop) return false;
    this.started = this.#at >= this.#start;
    const pause = this.number() * this.#timing.pause;
    if (this.started) this.ms += pause;
    return true;
  }

  byte(): number {
    return this.#bytes[this.#at++] ?? 0;
  }

  skip(count: number): void {
    this.#at += count;
  }

  /** The length of a note in milliseconds. */
  gate(): number {
    return this.number() * this.#timing.gate;
  }

  number(): number {
    let byte = this.byte();
    if (byte < 0x80) return byte;
    // The older standard has two bytes at most, and counts on from where one byte ends.
    if (!this.#midiNumbers) return 0x80 + ((byte & 0x7f) << 7) + (this.byte() & 0x7f);
    let value = byte & 0x7f;
    for (let more = 3; more && byte > 0x7f; more--) {
      byte = this.byte();
      value = (value << 7) | (byte & 0x7f);
    }
    return value;
  }
}
