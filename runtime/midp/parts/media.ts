/** The part that holds javax.microedition.media and its controls, but for `Manager`, which is in `core`. */
import { registerPlayers } from "../media/manager.ts";
import { contentTypes, createPlayer, protocols } from "../media/player-factory.ts";

export type { Control, Controllable } from "../media/control.ts";
export { MediaException } from "../media/media-exception.ts";
export { Player } from "../media/player.ts";
export { PlayerListener } from "../media/player-listener.ts";
export { ToneControl } from "../media/tone-control.ts";
export { VolumeControl } from "../media/volume-control.ts";

registerPlayers({ createPlayer, contentTypes, protocols });
