/** The part for Siemens' APIs. A name that MIDP or another maker also has opens with "Siemens". */
export { GameCanvas as SiemensGameCanvas } from "./color-game/game-canvas.ts";
export { Layer as SiemensLayer, LayerManager as SiemensLayerManager } from "./color-game/layer.ts";
export { Sprite as SiemensColorSprite } from "./color-game/sprite.ts";
export { TiledLayer as SiemensTiledLayer } from "./color-game/tiled-layer.ts";
export {
  Ledcontrol,
  Light as SiemensLight,
  Resource,
  SiemensMIDlet,
  Sound as SiemensSound,
  Vibrator as SiemensVibrator,
} from "./device.ts";
export { File as SiemensFile } from "./file.ts";
export { ExtendedImage } from "./game/extended-image.ts";
export { GraphicObject, GraphicObjectManager } from "./game/graphic-object.ts";
export { Melody, MelodyComposer } from "./game/melody.ts";
export { Sprite as SiemensSprite } from "./game/sprite.ts";
export { TiledBackground } from "./game/tiled-background.ts";
export { LcduiImage as SiemensLcduiImage } from "./lcdui-image.ts";
export { Manager as SiemensManager } from "./media/manager.ts";
export {
  MediaException as SiemensMediaException,
  Player as SiemensPlayer,
  TimeBase,
  ToneControl as SiemensToneControl,
  VolumeControl as SiemensVolumeControl,
} from "./media/player.ts";
export { ContentDescriptor, DataSource, SourceStream } from "./media/protocol.ts";
export { NativeMem } from "./native-mem.ts";
export {
  Call,
  Connection as SiemensConnection,
  type ConnectionListener,
  NotAllowedException,
  PhoneBook,
  SMS as SiemensSMS,
} from "./network.ts";
export { UiImage as SiemensImage } from "./ui-image.ts";
