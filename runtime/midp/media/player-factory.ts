/** Makes a Player from a stream or a locator, and says which formats there are. */
import { MIDI, MP3, readClip, TONES, toneClip, WAV } from "../../formats/sound/clip.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import { readAll } from "../../java/io/read-all.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { MIDI_DEVICE, TONE_DEVICE } from "./manager.ts";
import { MediaException } from "./media-exception.ts";
import { Player } from "./player.ts";

const RESOURCE = "resource:";
const TYPES_BY_PROTOCOL = new Map<string, readonly string[]>([
  ["device", [TONES, MIDI]],
  ["resource", [TONES, MIDI, "audio/sp-midi", WAV, "audio/wav", MP3]],
]);

export function createPlayer(source: InputStream | string | null, type?: string | null): Player {
  checkArgument(source != null, "The sound is null");
  if (source === TONE_DEVICE) return new Player(toneClip([]), TONES, true);
  if (source === MIDI_DEVICE) return new Player(toneClip([]), MIDI);
  const clip = readClip(typeof source === "string" ? fetchLocator(source) : readAll(source as InputStream));
  const contentType = clip?.type ?? type ?? "audio/unknown";
  if (!clip) Phone.current.logOnce("note", `A sound (${contentType}) cannot be decoded, so it is silent`);
  return new Player(clip, contentType, clip?.type === TONES);
}

export function contentTypes(protocol: string | null): string[] {
  return [...(TYPES_BY_PROTOCOL.get(protocol ?? "resource") ?? [])];
}

export function protocols(type: string | null): string[] {
  return [...TYPES_BY_PROTOCOL.keys()].filter((protocol) => type == null || contentTypes(protocol).includes(type));
}

function fetchLocator(locator: string): Uint8Array {
  const local = locator.startsWith(RESOURCE);
  const bytes = local && Phone.current.bundle.resource(locator.slice(RESOURCE.length));
  if (bytes) return bytes;
  // A web address fails as it would on a phone with no signal.
  throw new (local || locator.startsWith("http") ? IOException : MediaException)(`Cannot open ${locator}`);
}
