/** The part for LG's API, whose sounds are SMAF. A name that MIDP or another maker also has opens with "Lg". */
import "../../parts/smaf.ts";

export { BackLight, Beep, LED, Vibration as LgVibration } from "./device.ts";
export { MathFP } from "./math-fp.ts";
export { MediaPlayer } from "./media-player.ts";
export { ContentsManager, LgPhone } from "./phone.ts";
export { PhrasePlayer } from "./phrase-player.ts";
export { PhraseData, PhraseTrack, type PhraseTrackListener } from "./phrase-track.ts";
export { TextFieldX } from "./text-field-x.ts";
