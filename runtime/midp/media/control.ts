/** javax.microedition.media.Control and Controllable. */
import type { ToneControl } from "./tone-control.ts";
import type { VolumeControl } from "./volume-control.ts";

/** One of the controls that a Player offers. */
export type Control = VolumeControl | ToneControl;

/** Something that has controls. */
export interface Controllable {
  /** The control of this name, with or without its package, or null. */
  getControl(name: string): Control | null;
  /** Every control. */
  getControls(): Control[];
}
