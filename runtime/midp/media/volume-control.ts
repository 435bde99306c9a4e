/** javax.microedition.media.control.VolumeControl. */

import { JavaObject } from "../../java/lang/object.ts";
import type { Call } from "../../kernel/routine.ts";
import { clampVolume } from "./manager.ts";

/** A Player's volume. Get it with `player.getControl("VolumeControl")`. */
export class VolumeControl extends JavaObject {
  private readonly $onChange: Call<[volume: number]>;
  private $level = 100;
  private $muted = false;

  /** @internal */
  constructor(onChange: Call<[volume: number]>) {
    super();
    this.$onChange = onChange;
  }

  /** The level from 0 to 100, muted or not. */
  getLevel(): number {
    return this.$level;
  }

  /** Sets the level, bringing it within 0 to 100, and returns it. */
  setLevel(level: number): number {
    this.$set(clampVolume(level), this.$muted);
    return this.$level;
  }

  /** Whether the player is muted. */
  isMuted(): boolean {
    return this.$muted;
  }

  /** Silences the player, or lets it be heard again. The level is kept. */
  setMute(muted: boolean): void {
    this.$set(this.$level, muted);
  }

  private $set(level: number, muted: boolean): void {
    if (level === this.$level && muted === this.$muted) return;
    this.$level = level;
    this.$muted = muted;
    this.$onChange.invoke(muted ? 0 : level);
  }
}
