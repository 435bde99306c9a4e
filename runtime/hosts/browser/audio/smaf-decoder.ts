/** The SMAF reader and its player, as one script. */
import { smafSource } from "../../../formats/sound/render/smaf-source.ts";
import type { Source } from "../../../formats/sound/render/source.ts";
import { readSmaf } from "../../../formats/sound/smaf/smaf.ts";

export function openSmaf(data: Uint8Array): Source {
  const score = readSmaf(data);
  if (!score) throw new Error("The bytes are not SMAF");
  return smafSource(score);
}
