/** The part that lets a phone read iMelody. */
import { IMELODY, registerSoundReader } from "../formats/sound/clip.ts";
import { readIMelody } from "../formats/sound/imelody.ts";
import { totalMs } from "../formats/sound/tone-sequence.ts";

registerSoundReader("imelody", (data) => {
  const tones = readIMelody(data);
  return tones && { type: IMELODY, ms: totalMs(tones), tones };
});
