/** The part for `javax.microedition.lcdui.game`. */
export { GameCanvas } from "../midp/game/game-canvas.ts";
export { Layer } from "../midp/game/layer.ts";
export { LayerManager } from "../midp/game/layer-manager.ts";
export { Sprite } from "../midp/game/sprite.ts";
export { TiledLayer } from "../midp/game/tiled-layer.ts";
