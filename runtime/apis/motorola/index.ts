/** The part for Motorola's APIs. A name that MIDP or another maker also has opens with "Motorola". */
import { offer } from "../common/offer.ts";
import { MOTOROLA } from "./offer.ts";

export { FunLight, FunLightException, Region } from "./fun-light.ts";
export { GameScreen } from "./game-screen.ts";
export { ImageUtil } from "./image-util.ts";
export { PaletteImage } from "./palette-image.ts";
export { PlayField } from "./play-field.ts";
export { BackgroundMusic, FileFormatNotSupportedException, MidiPlayer, SoundEffect } from "./sounds.ts";
export { Sprite as MotorolaSprite } from "./sprite.ts";
export { Lighting, Vibrator as MotorolaVibrator } from "./vibrator.ts";

offer("motorola", MOTOROLA);
