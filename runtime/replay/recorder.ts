/** Records a run, in Node or in the worker, where it is the part "recorder". */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Suite } from "../formats/suite.ts";
import type { PhoneEvent } from "../kernel/host.ts";
import type { Phone } from "../kernel/phone.ts";
import { hashPixels } from "../raster/hash.ts";
import { type Replay, writeReplay } from "./format.ts";

export function identify({ vendor, name }: Suite, file: Uint8Array): Replay["game"] {
  return { vendor, name, sha256: bytesToHex(sha256(file)) };
}

/** Watches a phone that has not yet run. The result gives the replay file of everything so far. */
export function record(phone: Phone, suite: Suite, file: Uint8Array): () => Uint8Array {
  const events: [number, PhoneEvent][] = [];
  const frames: string[] = [];
  phone.onEvent = (at, event) => events.push([at, event]);
  phone.onFrame = (screen) => frames.push(hashPixels(screen.rgba));
  return () => writeReplay({ game: identify(suite, file), setup: phone.setup, events, frames, ms: phone.now });
}
