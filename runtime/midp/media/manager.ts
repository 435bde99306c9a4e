/** javax.microedition.media.Manager. It is in `core`, so that a game which only beeps need not load the players. */

import type { InputStream } from "../../java/io/input-stream.ts";
import { checkArgument } from "../../java/lang/check.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Player } from "./player.ts";

export const TONE_DEVICE = "device://tone";
export const MIDI_DEVICE = "device://midi";

/** @internal What the part `media` does for Manager. */
export interface PlayerFactory {
  createPlayer(source: InputStream | string | null, type?: string | null): Player;
  contentTypes(protocol: string | null): string[];
  protocols(type: string | null): string[];
}

let factory: PlayerFactory | undefined;

/** @internal */
export function registerPlayers(players: PlayerFactory): void {
  factory = players;
}

function players(): PlayerFactory {
  if (factory) return factory;
  Phone.current.logOnce("part", "media");
  throw new Error("The part media is not loaded");
}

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
   * A Player for a WAV, MIDI, MP3, AMR, SMAF, iMelody or tone-sequence file. The bytes decide the format, whatever
   * `type` says. Any other sound gives a silent Player and a note in the log, or MediaException if `type` is no medium.
   */
  static createPlayer(stream: InputStream | null, type?: string | null): Player;
  /** A Player for TONE_DEVICE_LOCATOR, or for a file of the game such as `resource:/boom.wav`. */
  static createPlayer(locator: string): Player;
  static createPlayer(source: InputStream | string | null, type?: string | null): Player {
    return players().createPlayer(source, type);
  }

  /** The content types that a protocol offers; with null, all of them. */
  static getSupportedContentTypes(protocol: string | null): string[] {
    return players().contentTypes(protocol);
  }

  /** The protocols that offer a content type; with null, all of them. */
  static getSupportedProtocols(type: string | null): string[] {
    return players().protocols(type);
  }
}

/** @internal Volumes outside 0 to 100 are brought into that range, never refused. */
export function clampVolume(volume: number): number {
  return Math.max(0, Math.min(100, volume));
}
