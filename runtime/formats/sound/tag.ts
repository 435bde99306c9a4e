/** Finds the four-letter tags that open the chunks of WAV and MIDI files, whose stated lengths cannot be trusted. */

export function hasTag(bytes: Uint8Array, tag: string, at: number): boolean {
  for (let i = 0; i < 4; i++) if (bytes[at + i] !== tag.charCodeAt(i)) return false;
  return true;
}

/** The offset of the body of the first such chunk that starts from `from` up to `to`, or 0 if there is none. */
export function findChunk(bytes: Uint8Array, tag: string, from: number, to = bytes.length): number {
  for (let at = from; at < to; at++) if (hasTag(bytes, tag, at)) return at + 8;
  return 0;
}
