/** The part that lets a phone recognise and measure SMAF. */
import { registerSoundReader, SMAF } from "../formats/sound/clip.ts";
import { readSmaf } from "../formats/sound/smaf/smaf.ts";

registerSoundReader("smaf", (data) => {
  const score = readSmaf(data);
  return score && { type: SMAF, ms: score.ms, data };
});
