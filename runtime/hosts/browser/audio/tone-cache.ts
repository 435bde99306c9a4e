/** Keeps short tones once they are rendered. Games repeat a few, and on a slow phone rendering one holds up a key. */
import type { Stream } from "../../../formats/sound/render/stream.ts";

export type Samples = Pick<Stream, "read">;

const MOST_TONES = 48;
export const LONGEST_KEPT_MS = 500;

export class ToneCache {
  readonly #rendered = new Map<string, Float32Array>();

  /** Reads the tone called `name` from its start. `render` is called only if it is not kept. */
  open(name: string, render: () => Float32Array): Samples {
    const samples = this.#rendered.get(name) ?? render();
    // A map keeps its order, so the first key is the one that has gone unused for longest.
    this.#rendered.delete(name);
    if (this.#rendered.size >= MOST_TONES) this.#rendered.delete([...this.#rendered.keys()][0]);
    this.#rendered.set(name, samples);
    let at = 0;
    return {
      read(count): Float32Array {
        at += count;
        return samples.subarray(at - count, at);
      },
    };
  }
}
