/** What a save state keeps of Motorola's APIs. */
import { record, recordSlot } from "../../state/record.ts";
import { Region, regions } from "./fun-light.ts";
import { GameScreen } from "./game-screen.ts";
import { PaletteImage } from "./palette-image.ts";
import { PlayField } from "./play-field.ts";
import { BackgroundMusic, midiOwner, mixer, SoundEffect } from "./sounds.ts";
import { Sprite } from "./sprite.ts";
import { Motor, motor, Vibrator } from "./vibrator.ts";
import "../../midp/game/records.ts";
import "../common/records.ts";

record("motorola/Region", Region, {
  fields: { $id: "id", $colour: "colour", $controlled: "controlled", $busyUntil: "busyUntil" },
});
record("motorola/GameScreen", GameScreen, { fields: { $bufferGraphics: "bufferGraphics", $hearsKeys: "hearsKeys" } });
record("motorola/PaletteImage", PaletteImage, {
  fields: { $width: "width", $indices: "indices", $palette: "palette", $transparent: "transparent" },
});
record("motorola/PlayField", PlayField, {
  fields: { $grid: "grid", $sprites: "sprites", $tiles: "tiles", $view: "view" },
});
record("motorola/BackgroundMusic", BackgroundMusic, { fields: { $clip: "clip" } });
record("motorola/SoundEffect", SoundEffect, { fields: { $clip: "clip" } });
record("motorola/Sprite", Sprite, {
  fields: { _sprite: "sprite", $sequence: "sequence", $depth: "depth", $visible: "visible" },
});
record("motorola/Motor", Motor, { fields: { tone: "tone", $fiber: "fiber" }, steps: { $beat: "beat" } });
record("motorola/Vibrator", Vibrator);
recordSlot("motorola/regions", regions);
recordSlot("motorola/mixer", mixer);
recordSlot("motorola/midiOwner", midiOwner);
recordSlot("motorola/motor", motor);
