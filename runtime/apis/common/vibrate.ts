/** The vibrator, for the makers' classes that work it. */
import { Phone } from "../../kernel/phone.ts";

/** Phones cut a long vibration short, and browsers refuse one. */
export const LONGEST_VIBRATION_MS = 10_000;

/** Vibrates where the browser can, and returns at once. 0 stops. */
export function vibrate(ms: number): void {
  Phone.current.host.device({ type: "vibrate", ms: Math.max(0, Math.min(ms, LONGEST_VIBRATION_MS)) });
}
