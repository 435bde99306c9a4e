/** com.siemens.mp.media.Manager. */
import type { InputStream } from "../../../java/io/input-stream.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { MIDI_DEVICE, Manager as MidpManager, TONE_DEVICE } from "../../../midp/media/manager.ts";
import { contentTypes, createPlayer, protocols } from "../../../midp/media/player-factory.ts";
import { MediaException, Player, systemTimeBase, type TimeBase } from "./player.ts";
import { DataSource } from "./protocol.ts";

/** The way in to sound, as MIDP's Manager is. */
export class Manager extends JavaObject {
  /** The locator of a Player that has a ToneControl. */
  static readonly TONE_DEVICE_LOCATOR = TONE_DEVICE;
  /** The locator of a Player for live MIDI, which stays silent. */
  static readonly MIDI_DEVICE_LOCATOR = MIDI_DEVICE;

  /** A Player for a stream, a locator or a source. The bytes decide the format, whatever `type` says. */
  static createPlayer(source: InputStream | DataSource | string | null, type?: string | null): Player {
    if (!(source instanceof DataSource)) return createPlayer(source, type, Player, MediaException) as Player;
    source.connect();
    try {
      source.start();
      const stream = source.getStreams()?.[0];
      if (!stream) throw new MediaException("The source has no stream");
      // Of an InputStream, only `read` is needed.
      const player = Manager.createPlayer(stream as InputStream, source.getContentType());
      source.stop();
      return player;
    } finally {
      source.disconnect();
    }
  }

  /** Starts a note and returns at once. 69 is A at 440 Hz, and the volume runs from 0 to 100. */
  static playTone(note: number, ms: number, volume: number): void {
    MidpManager.playTone(note, ms, volume);
  }

  /** The content types that a protocol offers; with null, all of them. */
  static getSupportedContentTypes(protocol: string | null): string[] {
    return contentTypes(protocol);
  }

  /** The protocols that offer a content type; with null, all of them. */
  static getSupportedProtocols(type: string | null): string[] {
    return protocols(type);
  }

  /** The phone's clock. */
  static getSystemTimeBase(): TimeBase {
    return systemTimeBase();
  }
}
