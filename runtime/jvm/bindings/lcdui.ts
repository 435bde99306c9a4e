/** Describes the display, the canvases and what draws on them. */
import {
  Alert,
  AlertType,
  Canvas,
  Command,
  Display,
  Displayable,
  Font,
  FullCanvas,
  Graphics,
  Image,
  Screen,
  Ticker,
} from "../../midp/parts/core.ts";
import { GameCanvas, Layer, LayerManager, Sprite, TiledLayer } from "../../midp/parts/game.ts";
import type { Packages } from "./spec.ts";

export const LCDUI: Packages = {
  "javax/microedition/lcdui": {
    Alert: {
      type: Alert,
      methods: `<init>(<String>) <init>(<String><String><Image><AlertType>) getDefaultTimeout()I getImage()<Image>
        getIndicator()<Gauge> getString()<String> getTimeout()I getType()<AlertType> setImage(<Image>)
        setIndicator(<Gauge>) setString(<String>) setTimeout(I) setType(<AlertType>)`,
    },
    AlertType: { type: AlertType, methods: "<init>() playSound(<Display>)Z" },
    Command: {
      type: Command,
      methods: `<init>(<String>II) <init>(<String><String>II) getCommandType()I getLabel()<String>
        getLongLabel()<String> getPriority()I`,
    },
    Display: {
      type: Display,
      methods: `callSerially(<Runnable>) flashBacklight(I)Z getBestImageHeight(I)I getBestImageWidth(I)I
        getBorderStyle(Z)I getColor(I)I getCurrent()<Displayable> isColor()Z numAlphaLevels()I numColors()I
        setCurrent(<Alert><Displayable>) setCurrent(<Displayable>) setCurrentItem(<Item>) vibrate(I)Z`,
      statics: "getDisplay(<MIDlet>)<Display>",
    },
    Font: {
      type: Font,
      kind: "final",
      methods: `charWidth(C)I charsWidth([CII)I getBaselinePosition()I getFace()I getHeight()I getSize()I
        getStyle()I isBold()Z isItalic()Z isPlain()Z isUnderlined()Z stringWidth(<String>)I
        substringWidth(<String>II)I`,
      statics: "getDefaultFont()<Font> getFont(I)<Font> getFont(III)<Font>",
    },
    Graphics: {
      type: Graphics,
      methods: `clipRect(IIII) copyArea(IIIIIII) drawArc(IIIIII) drawChar(CIII) drawChars([CIIIII)
        drawImage(<Image>III) drawLine(IIII) drawRGB([IIIIIIIZ) drawRect(IIII) drawRegion(<Image>IIIIIIII)
        drawRoundRect(IIIIII) drawString(<String>III) drawSubstring(<String>IIIII) fillArc(IIIIII)
        fillRect(IIII) fillRoundRect(IIIIII) fillTriangle(IIIIII) getBlueComponent()I getClipHeight()I
        getClipWidth()I getClipX()I getClipY()I getColor()I getDisplayColor(I)I getFont()<Font>
        getGrayScale()I getGreenComponent()I getRedComponent()I getStrokeStyle()I getTranslateX()I
        getTranslateY()I setClip(IIII) setColor(I) setColor(III) setFont(<Font>) setGrayScale(I)
        setStrokeStyle(I) translate(II)`,
    },
    Image: {
      type: Image,
      methods: "getGraphics()<Graphics> getHeight()I getRGB([IIIIIII) getWidth()I isMutable()Z",
      statics: `createImage(II)<Image> createImage(<InputStream>)<Image> createImage(<String>)<Image>
        createImage(<Image>)<Image> createImage(<Image>IIIII)<Image> createImage([BII)<Image>
        createRGBImage([IIIZ)<Image>`,
    },
    Screen: { type: Screen, kind: "abstract" },
    Ticker: { type: Ticker, methods: "<init>(<String>) getString()<String> setString(<String>)" },
    Canvas: {
      type: Canvas,
      kind: "abstract",
      methods: `<init>() getGameAction(I)I getKeyCode(I)I getKeyName(I)<String> hasPointerEvents()Z
        hasPointerMotionEvents()Z hasRepeatEvents()Z isDoubleBuffered()Z repaint() repaint(IIII)
        serviceRepaints() setFullScreenMode(Z)`,
      callbacks: `hideNotify() keyPressed(I) keyReleased(I) keyRepeated(I) paint(<Graphics>) pointerDragged(II)
        pointerPressed(II) pointerReleased(II) showNotify()`,
      blocking: "serviceRepaints()",
    },
    Displayable: {
      type: Displayable,
      kind: "abstract",
      methods: `addCommand(<Command>) getHeight()I getTicker()<Ticker> getTitle()<String> getWidth()I isShown()Z
        removeCommand(<Command>) setCommandListener(<CommandListener>) setTicker(<Ticker>)
        setTitle(<String>)`,
      callbacks: "sizeChanged(II)",
    },
    CommandListener: { kind: "interface", callbacks: "commandAction(<Command><Displayable>)" },
  },
  "javax/microedition/lcdui/game": {
    GameCanvas: {
      type: GameCanvas,
      kind: "abstract",
      methods: "<init>(Z) flushGraphics() flushGraphics(IIII) getGraphics()<Graphics> getKeyStates()I",
      blocking: "flushGraphics() flushGraphics(IIII)",
    },
    Layer: {
      type: Layer,
      kind: "abstract",
      methods: `getHeight()I getWidth()I getX()I getY()I isVisible()Z move(II) paint(<Graphics>) setPosition(II)
        setVisible(Z)`,
    },
    LayerManager: {
      type: LayerManager,
      methods: `<init>() append(<Layer>) getLayerAt(I)<Layer> getSize()I insert(<Layer>I) paint(<Graphics>II)
        remove(<Layer>) setViewWindow(IIII)`,
    },
    Sprite: {
      type: Sprite,
      methods: `<init>(<Image>) <init>(<Image>II) <init>(<Sprite>) collidesWith(<Image>IIZ)Z
        collidesWith(<Sprite>Z)Z collidesWith(<TiledLayer>Z)Z defineCollisionRectangle(IIII)
        defineReferencePixel(II) getFrame()I getFrameSequenceLength()I getRawFrameCount()I getRefPixelX()I
        getRefPixelY()I nextFrame() prevFrame() setFrame(I) setFrameSequence([I) setImage(<Image>II)
        setRefPixelPosition(II) setTransform(I)`,
    },
    TiledLayer: {
      type: TiledLayer,
      methods: `<init>(II<Image>II) createAnimatedTile(I)I fillCells(IIIII) getAnimatedTile(I)I getCell(II)I
        getCellHeight()I getCellWidth()I getColumns()I getRows()I setAnimatedTile(II) setCell(III)
        setStaticTileSet(<Image>II)`,
    },
  },
  "com/nokia/mid/ui": {
    FullCanvas: { type: FullCanvas, kind: "abstract", methods: "<init>()" },
  },
};
