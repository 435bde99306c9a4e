/** Describes Siemens' packages for games and images. */
import type { Packages } from "../../../jvm/bindings/spec.ts";
import * as siemens from "../index.ts";

/** Three of these packages have an Image or a Sprite of their own, so MIDP's is named in full. */
const IMAGE = "<javax/microedition/lcdui/Image>";

export const GRAPHICS: Packages = {
  "com/siemens/mp/game": {
    ExtendedImage: {
      type: siemens.ExtendedImage,
      chargesWork: true,
      methods: `<init>(${IMAGE}) blitToScreen(II) clear(B) getImage()${IMAGE} getPixel(II)I getPixelBytes([BIIII)
      setPixel(IIB) setPixels([BIIII)`,
      blocking: "blitToScreen(II)",
    },
    GraphicObject: { type: siemens.GraphicObject, methods: "<init>() getVisible()Z setVisible(Z)" },
    GraphicObjectManager: {
      type: siemens.GraphicObjectManager,
      chargesWork: true,
      methods: `<init>() addObject(<GraphicObject>) deleteObject(I) deleteObject(<GraphicObject>)
      getObjectAt(I)<GraphicObject> getObjectPosition(<GraphicObject>)I insertObject(<GraphicObject>I)
      paint(<ExtendedImage>II) paint(${IMAGE}II)`,
      statics: "createTextureBits(II[B)[B",
    },
    Light: { type: siemens.SiemensLight, methods: "<init>()", statics: "setLightOff() setLightOn()" },
    Melody: { type: siemens.Melody, readsClock: true, methods: "play()", statics: "stop()" },
    MelodyComposer: {
      type: siemens.MelodyComposer,
      methods: "<init>() <init>([II) appendNote(II) getMelody()<Melody> length()I resetMelody() setBPM(I)",
      statics: "maxLength()I",
    },
    Sound: { type: siemens.SiemensSound, methods: "<init>()", statics: "playTone(II)" },
    Sprite: {
      type: siemens.SiemensSprite,
      chargesWork: true,
      methods: `<init>(<ExtendedImage><ExtendedImage>I) <init>(${IMAGE}${IMAGE}I) <init>([BIII[BII) getFrame()I
      getXPosition()I getYPosition()I isCollidingWith(<Sprite>)Z isCollidingWithPos(II)Z setCollisionRectangle(IIII)
      setFrame(I) setPosition(II)`,
    },
    TiledBackground: {
      type: siemens.TiledBackground,
      chargesWork: true,
      methods: `<init>(<ExtendedImage><ExtendedImage>[BII) <init>(${IMAGE}${IMAGE}[BII) <init>([B[B[BII)
      setPositionInMap(II)`,
    },
    Vibrator: {
      type: siemens.SiemensVibrator,
      methods: "<init>()",
      statics: "startVibrator() stopVibrator() triggerVibrator(I)",
    },
  },
  "com/siemens/mp/color_game": {
    GameCanvas: {
      type: siemens.SiemensGameCanvas,
      kind: "abstract",
      chargesWork: true,
      methods: "<init>(Z) flushGraphics() flushGraphics(IIII) getGraphics()<Graphics> getKeyStates()I",
      blocking: "flushGraphics() flushGraphics(IIII)",
    },
    Layer: {
      type: siemens.SiemensLayer,
      kind: "abstract",
      chargesWork: true,
      methods: `<init>(II) <init>(${IMAGE}) copyAllLayerVariables(<Layer>) getHeight()I getLayerImage()${IMAGE}
      getWidth()I getX()I getY()I isVisible()Z move(II) setHeight(I) setLayerImage(${IMAGE}) setPosition(II)
      setVisible(Z) setWidth(I)`,
      hooks: "paint(<Graphics>)",
    },
    LayerManager: {
      type: siemens.SiemensLayerManager,
      chargesWork: true,
      methods: `<init>() append(<Layer>) getLayerAt(I)<Layer> getSize()I insert(<Layer>I) paint(<Graphics>II)
      remove(<Layer>) removeLayer(<NativeMem><Layer>) setViewWindow(IIII)`,
    },
    Sprite: {
      type: siemens.SiemensColorSprite,
      chargesWork: true,
      methods: `<init>(<Sprite>) <init>(${IMAGE}) <init>(${IMAGE}II) collidesWith(<Sprite>Z)Z collidesWith(${IMAGE}IIZ)Z
      getFrame()I getFrameSequenceLength()I getRawFrameCount()I nextFrame() prevFrame() setCollisionRectangle(IIII)
      setFrame(I) setFrameSequence([I) setImage(${IMAGE}II)`,
    },
    TiledLayer: {
      type: siemens.SiemensTiledLayer,
      chargesWork: true,
      methods: `<init>(II${IMAGE}II) createAnimatedTile(I)I fillCells(IIIII) getAnimatedTile(I)I getCell(II)I
      getCellHeight()I getCellWidth()I getColumns()I getRows()I setAnimatedTile(II) setCell(III)
      setStaticTileSet(${IMAGE}II)`,
    },
  },
  "com/siemens/mp/ui": {
    Image: {
      type: siemens.SiemensImage,
      chargesWork: true,
      methods: `<init>() <init>(II) <init>(<Image>) <init>(<String>Z) <init>([B) <init>([BII) <init>([BIII)
      <init>([BIIZ) getHeight()I getWidth()I`,
      statics: `createImageFromBitmap([BII)${IMAGE} createImageWithScaling(<String>)${IMAGE}
      createImageWithoutScaling(<String>)${IMAGE} createRGBImage([BIII)${IMAGE}
      createTransparentImageFromBitmap([BII)${IMAGE} getNativeImage(${IMAGE})<Image> mirrorImageHorizontally(${IMAGE})
      mirrorImageVertically(${IMAGE}) setNativeImage(${IMAGE}<Image>)`,
    },
  },
  "com/siemens/mp/lcdui": {
    Image: {
      type: siemens.SiemensLcduiImage,
      chargesWork: true,
      readsClock: true,
      statics: `createImageFromFile(<String>II)${IMAGE} createImageFromFile(<String>Z)${IMAGE}
      getPixelColor(${IMAGE}II)I setPixelColor(${IMAGE}III) writeBmpToFile(${IMAGE}<String>)`,
    },
  },
};
