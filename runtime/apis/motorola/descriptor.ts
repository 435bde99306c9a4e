/** Describes Motorola's APIs. */
import type { Throwable } from "../../java/lang/throwable.ts";
import { defineApi } from "../../jvm/bindings/api.ts";
import { converterFromJava, converterToJava } from "../../jvm/bindings/convert.ts";
import { initThrowable } from "../../jvm/machine/throwing.ts";
import * as motorola from "./index.ts";
import { MOTOROLA } from "./offer.ts";

const textOf = converterFromJava("<String>") as (value: unknown) => string | null;
const stringOf = converterToJava("<String>", true);

const FORMAT_EXCEPTION = {
  "<init>(<Exception>)"(this: Throwable, cause: Throwable | null): void {
    initThrowable(this, cause?.toString() ?? null);
  },
  "<init>(<String>)"(this: Throwable, message: unknown): void {
    initThrowable(this, textOf(message));
  },
  "<init>(<String><Exception>)"(this: Throwable, message: unknown): void {
    initThrowable(this, textOf(message));
  },
};

/** An interface's method would lose to Object's of the same name, so the class that implements Region has its own. */
Object.assign(motorola.Region.prototype, {
  "toString()<String>"(this: motorola.Region): unknown {
    return stringOf(this.toString());
  },
});

export default defineApi({
  name: "motorola",
  title: "Motorola's graphics, sound and lights",
  // Its sprites and layers hold MIDP's, which a save state names by their Java classes. Vibrator is a TimerTask.
  needs: ["game", "timer"],
  ...MOTOROLA,
  exceptions: [motorola.FunLightException],
  packages: {
    "com/motorola/funlight": {
      FunLight: {
        type: motorola.FunLight,
        readsClock: true,
        statics: `getControl()I getRegion(I)<Region> getRegions()[<Region> getRegionsIDs()[I releaseControl()
        setColor(BBB)I setColor(I)I`,
      },
      Region: {
        type: motorola.Region,
        kind: "interface",
        readsClock: true,
        methods: "getColor()I getControl()I getID()I releaseControl() setColor(BBB)I setColor(I)I",
        abstracts: "toString()<String>",
      },
    },
    "com/motorola/game": {
      BackgroundMusic: {
        type: motorola.BackgroundMusic,
        readsClock: true,
        methods: "loadSound(<String>)I play(Z) stop()",
        statics: "createBackgroundMusic(<String>)<BackgroundMusic>",
      },
      FileFormatNotSupportedException: {
        type: motorola.FileFormatNotSupportedException,
        extras: { prototype: FORMAT_EXCEPTION },
      },
      GameScreen: {
        type: motorola.GameScreen,
        kind: "abstract",
        chargesWork: true,
        readsClock: true,
        methods: `<init>() backgroundMusicSupported()Z enableKeyEvents(Z) flushGraphics() flushGraphics(IIII)
        getGraphics()<Graphics> getKeyStates()I getMaxSoundsSupported()I playBackgroundMusic(<BackgroundMusic>Z)
        playSoundEffect(<SoundEffect>II) processGameEvent(III)Z soundEffectsSupported()Z stopAllSoundEffects()`,
        statics: "getDisplayColor(I)I",
        blocking: "flushGraphics() flushGraphics(IIII)",
      },
      ImageUtil: {
        type: motorola.ImageUtil,
        chargesWork: true,
        statics: `getPixels(<Image>IIII[I) getPixels(<Image>[I) getScaleImage(<Image>III)<Image>
        setPixels(<Image>IIII[I) setPixels(<Image>[I)`,
      },
      PaletteImage: {
        type: motorola.PaletteImage,
        chargesWork: true,
        methods: `<init>(<String>) <init>([BII) getImage()<Image> getPalette()[I getPaletteEntry(I)I getPaletteSize()I
        getTransparentIndex()I setPalette([I) setPaletteEntry(II) setTransparentIndex(I)`,
      },
      PlayField: {
        type: motorola.PlayField,
        chargesWork: true,
        methods: `<init>(IIII) <init>(II<Image>II) addSprite(<Sprite>) anyCollisions()Z collidesWithAnyTile(<Sprite>)Z
        collidesWithSprites(<Sprite>)Z collidesWithTiles(IIII<Sprite>Z)Z createAnimatedTile(I)I draw(<Graphics>II)
        fillCells(IIIII) getAnimatedTileImage(I)I getCell(II)I getCellHeight()I getCellWidth()I getGridHeight()I
        getGridWidth()I moveTiles(IIIIII) removeAllSprites() removeSprite(<Sprite>) setAnimatedTileImage(II)
        setCell(III) setStaticTileImage(I<Image>II) setStaticTileSet(<Image>II) setViewWindow(IIII)`,
      },
      SoundEffect: {
        type: motorola.SoundEffect,
        readsClock: true,
        methods: "play(II) stop(I)",
        statics: "createSoundEffect(<String>)<SoundEffect>",
      },
      Sprite: {
        type: motorola.MotorolaSprite,
        chargesWork: true,
        methods: `<init>(<Sprite>) <init>(<Image>) <init>(<Image>II) collidesWith(<Sprite>Z)Z draw(<Graphics>)
        getDepth()I getFrame()I getFrameSequence()[I getHeight()I getNumRawFrames()I getWidth()I getX()I getY()I
        isVisible()Z move(II) nextFrame() prevFrame() setDepth(I) setFrame(I) setFrameSequence([I) setImage(<Image>II)
        setPosition(II) setVisible(Z)`,
      },
    },
    "com/motorola/midi": {
      MidiPlayer: {
        type: motorola.MidiPlayer,
        kind: "final",
        readsClock: true,
        statics: "play(<String>I) playEffect(IIIII) stop()",
      },
    },
    "com/motorola/multimedia": {
      Lighting: { type: motorola.Lighting, statics: "backlightOff() backlightOn()" },
      Vibrator: {
        type: motorola.MotorolaVibrator,
        readsClock: true,
        methods: "run()",
        statics: `setVibrateTone(I) vibrateFor(I) vibratePeriodically(I) vibratePeriodically(II) vibratorOff()
        vibratorOn()`,
      },
    },
  },
});
