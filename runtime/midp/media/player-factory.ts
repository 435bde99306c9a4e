/** Makes a Player from a stream or a locator, and says which formats there are. */
import {
  AMR,
  IMELODY,
  MIDI,
  MP3,
  missingReader,
  readClip,
  SMAF,
  TONES,
  toneClip,
  WAV,
} from "../../formats/sound/clip.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import { readAll } from "../../java/io/read-all.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { currentSetup } from "../lcdui/current-setup.ts";
import { MIDI_DEVICE, TONE_DEVICE } from "./manager.ts";
import { MediaException } from "./media-exception.ts";
import { openClip } from "./open-clip.ts";
import { Player } from "./player.ts";

const RESOURCE = "resource:";
const UNKNOWN = "audio/unknown";
/** A type that no phone played. Any other may be a format that this one lacks, so a game gets silence for it. */
const NO_MEDIA = /^(?!audio|video|image|.*(smaf|tone|octet)).*\//i;
const DEVICE_TYPES = [TONES, MIDI];
const FIRST_FILE_TYPES = [TONES, MIDI, "audio/sp-midi", WAV, "audio/wav", MP3];
const FILE_TYPES = [...FIRST_FILE_TYPES, AMR, SMAF, IMELODY];

/** `Type` and `Failure` are for a maker that has the same API under names of its own. */
export function createPlayer(
  source: InputStream | string | null,
  type?: string | null,
  Type = Player,
  Failure = MediaException,
): Player {
  checkArgument(source != null, "The sound is null");
  if (source === TONE_DEVICE) return new Type(toneClip([]), TONES, true);
  if (source === MIDI_DEVICE) return new Type(toneClip([]), MIDI);
  const bytes = typeof source === "string" ? fetchLocator(source, Failure) : readAll(source as InputStream);
  if (NO_MEDIA.test(type ?? "") && !readClip(bytes) && !missingReader(bytes)) throw new Failure(`Cannot play ${type}`);
  const clip = openClip(bytes, `A sound (${type ?? UNKNOWN})`);
  return new Type(clip, clip?.type ?? type ?? UNKNOWN, clip?.type === TONES);
}

export function contentTypes(protocol: string | null): string[] {
  if (protocol === "device") return [...DEVICE_TYPES];
  if (protocol != null && protocol !== "resource") return [];
  // A game may choose its files by this list, so a replay gets the one that it was recorded with.
  return [...(currentSetup().revision > 1 ? FILE_TYPES : FIRST_FILE_TYPES)];
}

export function protocols(type: string | null): string[] {
  return ["device", "resource"].filter(
    (protocol) => type == null || contentTypes(protocol).includes(type.toLowerCase()),
  );
}

function fetchLocator(locator: string, Failure: typeof MediaException): Uint8Array {
  const local = locator.startsWith(RESOURCE);
  const bytes = local && Phone.current.bundle.resource(locator.slice(RESOURCE.length));
  if (bytes) return bytes;
  // A web address fails as it would on a phone with no signal.
  throw new (local || locator.startsWith("http") ? IOException : Failure)(`Cannot open ${locator}`);
}
