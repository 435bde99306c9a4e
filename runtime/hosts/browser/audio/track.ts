/** One sound on its way out. It is rendered a little ahead, and each piece that ends asks for the next: no timers. */
import type { Samples } from "./tone-cache.ts";

const PIECE_SECONDS = 0.25;
const PIECES_AHEAD = 3;
/** A piece that is scheduled for this very moment would start late, and overlap the next. */
const LEAD_SECONDS = 0.015;
const FADE_SECONDS = 0.004;

export class Track {
  readonly #context: BaseAudioContext;
  readonly #gain: GainNode;
  readonly #queued = new Set<AudioBufferSourceNode>();
  readonly #onEnd: () => void;
  #stream: Samples | null;
  #nextFrame = 0;

  /** Starts at once. `onEnd` is called later, when the last sample has been heard or the track has been stopped. */
  constructor(output: AudioNode, stream: Samples, volume: number, onEnd: () => void) {
    this.#context = output.context;
    this.#gain = this.#context.createGain();
    this.#gain.gain.value = volume / 100;
    this.#gain.connect(output);
    this.#stream = stream;
    this.#onEnd = onEnd;
    this.#feed();
  }

  setVolume(volume: number): void {
    this.#gain.gain.setTargetAtTime(volume / 100, this.#context.currentTime, FADE_SECONDS);
  }

  /** Fades out, since a sudden stop clicks. */
  stop(): void {
    this.#stream = null;
    if (this.#context.state !== "running") this.#gain.disconnect();
    this.setVolume(0);
    for (const node of this.#queued) node.stop(this.#context.currentTime + 5 * FADE_SECONDS);
  }

  #feed(): void {
    const context = this.#context;
    const rate = context.sampleRate;
    const size = Math.round(PIECE_SECONDS * rate);
    while (this.#stream && this.#queued.size < PIECES_AHEAD) {
      const samples = this.#stream.read(size);
      if (samples.length < size) this.#stream = null;
      const buffer = context.createBuffer(1, Math.max(1, samples.length), rate);
      buffer.getChannelData(0).set(samples);
      const node = context.createBufferSource();
      node.buffer = buffer;
      node.connect(this.#gain);
      node.onended = () => this.#ended(node);
      this.#nextFrame = Math.max(this.#nextFrame, Math.ceil((context.currentTime + LEAD_SECONDS) * rate));
      node.start(this.#nextFrame / rate);
      this.#nextFrame += samples.length;
      this.#queued.add(node);
    }
  }

  #ended(node: AudioBufferSourceNode): void {
    this.#queued.delete(node);
    this.#feed();
    if (this.#queued.size > 0) return;
    this.#gain.disconnect();
    this.#onEnd();
  }
}
