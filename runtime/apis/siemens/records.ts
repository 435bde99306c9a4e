/** What a save state keeps of Siemens' APIs. */
import { record, recordFunctions, recordSlot } from "../../state/record.ts";
import { GameCanvas } from "./color-game/game-canvas.ts";
import { Layer, LayerManager } from "./color-game/layer.ts";
import { Sprite as ColorSprite } from "./color-game/sprite.ts";
import { TiledLayer } from "./color-game/tiled-layer.ts";
import { Light, SiemensMIDlet, Sound, Vibrator } from "./device.ts";
import { File, openFiles } from "./file.ts";
import { ExtendedImage } from "./game/extended-image.ts";
import { GraphicObject, GraphicObjectManager } from "./game/graphic-object.ts";
import { buzzer, Melody, MelodyComposer } from "./game/melody.ts";
import { Sprite } from "./game/sprite.ts";
import { TiledBackground } from "./game/tiled-background.ts";
import { Player, systemTimeBase, TimeBase, ToneControl, VolumeControl } from "./media/player.ts";
import { ContentDescriptor, DataSource } from "./media/protocol.ts";
import { NativeMem } from "./native-mem.ts";
import { Call, Connection, lengthIfSent, PhoneBook } from "./network.ts";
import { UiImage } from "./ui-image.ts";
import "../../midp/game/records.ts";
import "../../midp/media/records.ts";
import "../common/records.ts";
import "../files/drive/records.ts";
import "../messaging/outbox/records.ts";

record("siemens/GameCanvas", GameCanvas, { fields: { $suppressKeyEvents: "suppressKeyEvents" } });
record("siemens/Layer", Layer, { fields: { $place: "place", $image: "image" } });
record("siemens/LayerManager", LayerManager, { fields: { $manager: "manager" } });
record("siemens/ColorSprite", ColorSprite, { fields: { $sprite: "sprite" } });
record("siemens/TiledLayer", TiledLayer, { fields: { $grid: "grid" } });
record("siemens/Vibrator", Vibrator);
record("siemens/Light", Light);
record("siemens/Sound", Sound);
record("siemens/MIDlet", SiemensMIDlet);
record("siemens/File", File);
record("siemens/ExtendedImage", ExtendedImage, {
  fields: { $image: "image", $depth: "depth", $lastBlit: "lastBlit" },
  steps: { $blit: "blit", $pace: "pace" },
});
record("siemens/GraphicObject", GraphicObject, { fields: { $visible: "visible" } });
record("siemens/GraphicObjectManager", GraphicObjectManager, { fields: { $objects: "objects" } });
record("siemens/Melody", Melody, { fields: { $clip: "clip", $loops: "loops" } });
record("siemens/MelodyComposer", MelodyComposer, { fields: { $pairs: "pairs", $beatsAMinute: "beatsAMinute" } });
record("siemens/Sprite", Sprite, {
  fields: { $sheet: "sheet", $frame: "frame", $x: "x", $y: "y", $collision: "collision" },
});
record("siemens/TiledBackground", TiledBackground, {
  fields: { $sheet: "sheet", $map: "map", $columns: "columns", $x: "x", $y: "y" },
});
record("siemens/VolumeControl", VolumeControl);
record("siemens/ToneControl", ToneControl);
record("siemens/TimeBase", TimeBase);
record("siemens/Player", Player);
record("siemens/ContentDescriptor", ContentDescriptor, { fields: { $type: "type" } });
record("siemens/DataSource", DataSource, { fields: { $locator: "locator" } });
record("siemens/NativeMem", NativeMem);
record("siemens/Call", Call);
record("siemens/PhoneBook", PhoneBook);
record("siemens/Connection", Connection, { fields: { $address: "address", $listener: "listener" } });
record("siemens/UiImage", UiImage, { fields: { $image: "image" } });
recordFunctions({ "siemens/lengthIfSent": lengthIfSent });
recordSlot("siemens/openFiles", openFiles);
recordSlot("siemens/buzzer", buzzer);
recordSlot("siemens/systemTimeBase", systemTimeBase);
