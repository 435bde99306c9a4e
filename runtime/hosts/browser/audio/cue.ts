/** Works out what is left of a sound that could not start when it was asked for. */
import type { Span } from "../../../formats/sound/render/stream.ts";

/** A sound that is only this late is played whole. Waking the audio device or loading a decoder takes about as long. */
const GRACE_MS = 200;

/** What remains of `span` after `lateMs`, or null if it would be over. */
export function remainder(span: Span, lateMs: number): Span | null {
  if (lateMs <= GRACE_MS) return span;
  const position = span.from + lateMs;
  const passes = Math.floor(position / span.ms);
  if (!(span.ms > 0) || (span.loops >= 0 && passes >= span.loops)) return null;
  return { ms: span.ms, from: position % span.ms, loops: span.loops - passes };
}
