/** The part that holds javax.microedition.media and its controls. */
export type { Control, Controllable } from "../media/control.ts";
export { Manager } from "../media/manager.ts";
export { MediaException } from "../media/media-exception.ts";
export { Player } from "../media/player.ts";
export { PlayerListener } from "../media/player-listener.ts";
export { ToneControl } from "../media/tone-control.ts";
export { VolumeControl } from "../media/volume-control.ts";
