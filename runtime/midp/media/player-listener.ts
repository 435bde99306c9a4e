/** javax.microedition.media.PlayerListener. */
import type { Callback } from "../../kernel/task.ts";
import type { Player } from "./player.ts";
import type { VolumeControl } from "./volume-control.ts";

/** Hears what happens to a Player, on a thread that all players share. */
export interface PlayerListener {
  /**
   * `data` is the media time in microseconds for STARTED, STOPPED and END_OF_MEDIA, the control for VOLUME_CHANGED,
   * and null for CLOSED. No other event ever happens on this phone.
   */
  playerUpdate(player: Player, event: string, data: number | VolumeControl | null): Callback;
}

/** The names of a Player's events. */
export const PlayerListener = {
  STARTED: "started",
  STOPPED: "stopped",
  END_OF_MEDIA: "endOfMedia",
  VOLUME_CHANGED: "volumeChanged",
  CLOSED: "closed",
  ERROR: "error",
  DURATION_UPDATED: "durationUpdated",
  DEVICE_AVAILABLE: "deviceAvailable",
  DEVICE_UNAVAILABLE: "deviceUnavailable",
  BUFFERING_STARTED: "bufferingStarted",
  BUFFERING_STOPPED: "bufferingStopped",
  RECORD_STARTED: "recordStarted",
  RECORD_STOPPED: "recordStopped",
  RECORD_ERROR: "recordError",
  SIZE_CHANGED: "sizeChanged",
  STOPPED_AT_TIME: "stoppedAtTime",
} as const;
