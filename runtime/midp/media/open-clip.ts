/** Recognises a game's sound, and says in the log why one will be silent. */
import { type Clip, missingReader, readClip } from "../../formats/sound/clip.ts";
import { Phone } from "../../kernel/phone.ts";

/** `subject` names the sound in the note. The clip keeps `bytes`, so they must not change. */
export function openClip(bytes: Uint8Array, subject = "A sound"): Clip | null {
  const clip = readClip(bytes);
  if (clip) return clip;
  const part = missingReader(bytes);
  if (part) Phone.current.logOnce("part", part);
  else Phone.current.logOnce("note", `${subject} cannot be decoded, so it is silent`);
  return null;
}
