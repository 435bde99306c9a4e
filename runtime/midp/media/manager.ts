/** javax.microedition.media.Manager: it plays single tones and makes Players. */
import { MIDI, MP3, readClip, TONES, toneClip, WAV } from "../../formats/sound/clip.ts";
import { checkArgument } from "../../kernel/check.ts";
import { Phone } from "../../kernel/phone.ts";
import { IOException } from "../../kernel/throwable.ts";
import type { InputStream } from "../io/input-stream.ts";
import { readAll } from "../io/read-all.ts";
import { MediaException } from "./media-exception.ts";
import { clampVolume } from "./playback.ts";
import { Player } from "./player.ts";

const TONE_DEVICE = "device://tone";
const MIDI_DEVICE = "device://midi";
const RESOURCE = "resource:";
const DEVICE_TYPES = [TONES, MIDI];
const FILE_TYPES = [TONES, MIDI, "audio/sp-midi", WAV, "audio/wav", MP3];

/** The way in to sound. */
export class Manager {
  /** The locator of a Player that has a ToneControl. */
  static readonly TONE_DEVICE_LOCATOR = TONE_DEVICE;
  /** The locator of a Player for live MIDI. It stays silent, since MIDP has no MIDIControl. */
  static readonly MIDI_DEVICE_LOCATOR = MIDI_DEVICE;

  /** Starts a note and returns at once. 60 is middle C and 69 is A at 440 Hz; the volume runs from 0 to 100. */
  static playTone(note: number, ms: number, volume: number): void {
    checkArgument(note >= 0 && note <= 127 && ms > 0, "A tone needs a note from 0 to 127 and a length");
    Phone.current.host.sound({ type: "tone", note, ms, volume: clampVolume(volume) });
  }

  /**
   * A Player for a WAV, MIDI, MP3 or tone-sequence file. The bytes decide the format, whatever `type` says.
   * Any other format gives a silent Player, and a note in the log.
   */
  static createPlayer(stream: InputStream | null, type?: string | null): Player;
  /** A Player for TONE_DEVICE_LOCATOR, or for a file of the game such as `resource:/boom.wav`. */
  static createPlayer(locator: string): Player;
  static createPlayer(source: InputStream | string | null, type?: string | null): Player {
    checkArgument(source != null, "The sound is null");
    const phone = Phone.current;
    if (source === TONE_DEVICE) return new Player(toneClip([]), TONES, true);
    if (source === MIDI_DEVICE) return new Player(toneClip([]), MIDI);
    const bytes = typeof source === "string" ? fetchLocator(source) : readAll(source as InputStream);
    const clip = readClip(bytes);
    const contentType = clip?.type ?? type ?? "audio/unknown";
    if (!clip) phone.logOnce("note", `A sound (${contentType}) cannot be decoded, so it is silent`);
    return new Player(clip, contentType, clip?.type === TONES);
  }

  /** The content types that a protocol offers; with null, all of them. */
  static getSupportedContentTypes(protocol: string | null): string[] {
    return protocol === "device"
      ? [...DEVICE_TYPES]
      : protocol == null || protocol === "resource"
        ? [...FILE_TYPES]
        : [];
  }

  /** The protocols that offer a content type; with null, all of them. */
  static getSupportedProtocols(type: string | null): string[] {
    return ["device", "resource"].filter(
      (name) => type == null || Manager.getSupportedContentTypes(name).includes(type),
    );
  }
}

function fetchLocator(locator: string): Uint8Array {
  const local = locator.startsWith(RESOURCE);
  const bytes = local && Phone.current.bundle.resource(locator.slice(RESOURCE.length));
  if (bytes) return bytes;
  // A web address fails as it would on a phone with no signal.
  throw new (local || locator.startsWith("http") ? IOException : MediaException)(`Cannot open ${locator}`);
}
