/** Siemens' Player and its controls. They are MIDP's under other names, with a time base as in the Mobile Media API. */
import type { Clip } from "../../../formats/sound/clip.ts";
import { checkState } from "../../../java/lang/check.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { Exception } from "../../../java/lang/throwable.ts";
import { Phone, perPhone } from "../../../kernel/phone.ts";
import type { Control } from "../../../midp/media/control.ts";
import { Player as MidpPlayer } from "../../../midp/media/player.ts";
import { ToneControl as MidpToneControl } from "../../../midp/media/tone-control.ts";
import { VolumeControl as MidpVolumeControl } from "../../../midp/media/volume-control.ts";

/** A sound cannot be opened or played. */
export class MediaException extends Exception {
  /** @internal */
  static override _className = "com.siemens.mp.media.MediaException";
}

/** A Player's volume. */
export class VolumeControl extends MidpVolumeControl {}

/** Gives a tune to the Player of `TONE_DEVICE_LOCATOR`. */
export class ToneControl extends MidpToneControl {}

/** The phone's clock, which every player follows. */
export class TimeBase extends JavaObject {
  /** Microseconds since the phone started. */
  getTime(): number {
    return Math.floor(Phone.current.now * 1000);
  }
}

export const systemTimeBase = perPhone(() => new TimeBase());

/** A sound that can be started and stopped. */
export class Player extends MidpPlayer {
  /** @internal */
  constructor(clip: Clip | null, type: string, takesTones = false) {
    super(clip, type, takesTones, VolumeControl, ToneControl);
  }

  /** The control of this name, with or without its package, or null. The player must be realized. */
  override getControl(name: "VolumeControl"): VolumeControl;
  override getControl(name: "ToneControl"): ToneControl | null;
  override getControl(name: string): Control | null;
  override getControl(name: string): Control | null {
    return super.getControl(name?.replace("com.siemens.mp.media.control.", ""));
  }

  /** The phone's clock. The player must be realized. */
  getTimeBase(): TimeBase {
    checkState(this.getState() >= Player.REALIZED, "The player is not realized");
    return systemTimeBase();
  }

  /** Takes the phone's clock or null, and throws MediaException for any other. */
  setTimeBase(master: TimeBase | null): void {
    const own = this.getTimeBase();
    checkState(this.getState() !== Player.STARTED, "The player is started");
    if (master && master !== own) throw new MediaException("A player follows only the phone's clock");
  }
}
