/** The part for Samsung's API, whose sounds are SMAF. */
import "../../parts/smaf.ts";

export { AudioClip } from "./audio-clip.ts";
export { Acceleration, LCDLight, Vibration as SamsungVibration } from "./device.ts";
export { SM, SMS as SamsungSMS, SMSListener } from "./messages.ts";
