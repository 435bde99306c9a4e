/** What a Bluetooth session needs of its host. The page and the headless phone each provide it. */
import type { RadioEvent } from "../../kernel/radio.ts";
import type { Platform } from "../platform.ts";

export interface RadioPlatform extends Pick<Platform, "dial" | "secret"> {
  /** How long a wire may take to come back once the network has. A drop is given that much longer. */
  readonly redialMs: number;
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, action: () => void): () => void;
  /** Hands an event to the phone. */
  emit(event: RadioEvent): void;
}
