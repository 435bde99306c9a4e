/** The part that holds javax.microedition.media and its controls, but for `Manager`, which is in `core`. */
import { registerPlayers } from "../midp/media/manager.ts";
import { contentTypes, createPlayer, protocols } from "../midp/media/player-factory.ts";

export type { Control, Controllable } from "../midp/media/control.ts";
export { MediaException } from "../midp/media/media-exception.ts";
export { Player } from "../midp/media/player.ts";
export { PlayerListener } from "../midp/media/player-listener.ts";
export { ToneControl } from "../midp/media/tone-control.ts";
export { VolumeControl } from "../midp/media/volume-control.ts";

registerPlayers({ createPlayer, contentTypes, protocols });
