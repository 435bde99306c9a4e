/** What every kind of sound looks like to the loudspeaker, which like a phone's has one channel. */

/** Samples from -1 to 1, made as they are asked for, so that a long sound takes no more memory than a short one. */
export interface Source {
  /** Samples a second. */
  readonly rate: number;
  /** How long it rings on after its last pass. */
  readonly tailMs: number;
  seek(ms: number): void;
  /** Writes the next samples over all of `out`. Past the end they are silence, or the tail. */
  fill(out: Float32Array): void;
}

/** The pitch of a MIDI note. */
export function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** A source that reads `frames` samples through `sampleAt`. */
export function sampledSource(rate: number, frames: number, sampleAt: (frame: number) => number): Source {
  let frame = 0;
  return {
    rate,
    tailMs: 0,
    seek(ms) {
      frame = Math.round((ms * rate) / 1000);
    },
    fill(out) {
      for (let i = 0; i < out.length; i++, frame++) out[i] = frame < frames ? sampleAt(frame) : 0;
    },
  };
}
