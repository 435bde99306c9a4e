/** Finds the samples of a clip. The synthesiser and the MP3 decoder load when a game first needs them. */
import { type Clip, MIDI, MP3, TONES } from "../../../formats/sound/clip.ts";
import { readMidi } from "../../../formats/sound/midi.ts";
import type { Source } from "../../../formats/sound/render/source.ts";
import { toneSource } from "../../../formats/sound/render/tone-source.ts";
import { wavSource } from "../../../formats/sound/render/wav-source.ts";
import { readWav } from "../../../formats/sound/wav.ts";

/** Rejects if the clip cannot be decoded. */
export async function openSource(clip: Clip): Promise<Source> {
  if (clip.type === TONES) return toneSource(clip.tones);
  if (clip.type === MP3) return (await import("./mp3-decoder.ts")).mp3Source(clip.data, clip.ms);
  const song = clip.type === MIDI && readMidi(clip.data);
  if (song) return (await import("../../../formats/sound/render/midi-source.ts")).midiSource(song);
  const wav = readWav(clip.data);
  if (wav) return wavSource(wav);
  throw new Error(`The bytes are not ${clip.type}`);
}
