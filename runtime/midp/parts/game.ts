/** The part for `javax.microedition.lcdui.game`. */
export { GameCanvas } from "../game/game-canvas.ts";
export { Layer } from "../game/layer.ts";
export { LayerManager } from "../game/layer-manager.ts";
export { Sprite } from "../game/sprite.ts";
export { TiledLayer } from "../game/tiled-layer.ts";
