/** Plays a source's passes one after another without a gap, at the loudspeaker's sample rate. */
import { LEAST_PASS_MS } from "../clip.ts";
import type { Source } from "./source.ts";

const BLOCK = 256;

/** The part of a sound to play. */
export interface Span {
  /** The length of one pass. */
  readonly ms: number;
  /** Where the first pass begins. */
  readonly from: number;
  /** The number of passes. A negative number is endless. */
  readonly loops: number;
}

export class Stream {
  readonly #source: Source;
  readonly #step: number;
  readonly #passFrames: number;
  readonly #buffer = new Float32Array(BLOCK);
  #block = this.#buffer.subarray(0, 0);
  #index = 0;
  #loops: number;
  #left: number;
  /** The output lies this far from the source's sample `#before` to its sample `#after`. */
  #fraction = 2;
  #before = 0;
  #after = 0;

  constructor(source: Source, { ms, from, loops }: Span, rate: number) {
    this.#source = source;
    this.#step = source.rate / rate;
    this.#passFrames = this.#frames(Math.max(ms || 0, LEAST_PASS_MS));
    this.#left = this.#passFrames - this.#frames(from || 0);
    this.#loops = loops;
    source.seek(from);
  }

  /** The next `count` samples. Fewer means that the sound has ended. */
  read(count: number): Float32Array {
    const out = new Float32Array(count);
    for (let i = 0; i < count; i++) {
      for (; this.#fraction >= 1; this.#fraction--) {
        if (this.#index === this.#block.length && !this.#refill()) return out.subarray(0, i);
        this.#before = this.#after;
        this.#after = this.#block[this.#index++];
      }
      out[i] = this.#before + (this.#after - this.#before) * this.#fraction;
      this.#fraction += this.#step;
    }
    return out;
  }

  #refill(): boolean {
    while (this.#left <= 0) {
      if (this.#loops === 0) return false;
      const again = --this.#loops !== 0;
      if (again) this.#source.seek(0);
      // One more sample at the end lets the last real one be reached.
      this.#left = again ? this.#passFrames : this.#frames(this.#source.tailMs) + 1;
    }
    this.#block = this.#buffer.subarray(0, Math.min(BLOCK, this.#left));
    this.#source.fill(this.#block);
    this.#left -= this.#block.length;
    this.#index = 0;
    return true;
  }

  #frames(ms: number): number {
    return Math.round((ms * this.#source.rate) / 1000);
  }
}
