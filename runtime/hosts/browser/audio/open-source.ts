/** Finds the samples of a clip. The synthesiser and the larger decoders load when a game first needs them. */
import { AMR, type Clip, MIDI, MP3, SMAF } from "../../../formats/sound/clip.ts";
import { readMidi } from "../../../formats/sound/midi.ts";
import type { Source } from "../../../formats/sound/render/source.ts";
import { toneSource } from "../../../formats/sound/render/tone-source.ts";
import { wavSource } from "../../../formats/sound/render/wav-source.ts";
import { readWav } from "../../../formats/sound/wav.ts";

/** Rejects if the clip cannot be decoded. */
export async function openSource(clip: Clip): Promise<Source> {
  if ("tones" in clip) return toneSource(clip.tones);
  if (clip.type === MP3) return (await import("./mp3-decoder.ts")).mp3Source(clip.data, clip.ms);
  if (clip.type === AMR) return (await import("./amr-decoder.ts")).amrSource(clip.data, clip.ms);
  if (clip.type === SMAF) return (await import("./smaf-decoder.ts")).openSmaf(clip.data);
  const song = clip.type === MIDI && readMidi(clip.data);
  if (song) return (await import("../../../formats/sound/render/midi-source.ts")).midiSource(song);
  const wav = readWav(clip.data);
  if (wav) return wavSource(wav);
  throw new Error(`The bytes are not ${clip.type}`);
}
