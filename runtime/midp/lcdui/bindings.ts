/** Describes the display, the canvases and what draws on them. */
import type { Packages } from "../../jvm/bindings/spec.ts";
import { settle } from "../../jvm/machine/cpu.ts";
import { Alert } from "./alert.ts";
import { AlertType } from "./alert-type.ts";
import { Canvas } from "./canvas.ts";
import { Command } from "./command.ts";
import { Display } from "./display.ts";
import { Displayable } from "./displayable.ts";
import { Font } from "./font.ts";
import { Graphics } from "./graphics.ts";
import { Image } from "./image.ts";
import { paceRepaint } from "./repaint-loop.ts";
import { Screen } from "./screen.ts";
import { Ticker } from "./ticker.ts";

/** The clock catches up at once with a call that was paced, so that the thread is pre-empted and the frame painted. */
const REPAINTS = {
  "repaint()"(this: Canvas): void {
    this.repaint();
    if (paceRepaint()) settle();
  },
  "repaint(IIII)"(this: Canvas, x: number, y: number, width: number, height: number): void {
    this.repaint(x, y, width, height);
    // Many small parts may make up one frame.
    if (2 * width * height >= this.getWidth() * this._height() && paceRepaint()) settle();
  },
};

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
      chargesWork: true,
      methods: `charWidth(C)I charsWidth([CII)I getBaselinePosition()I getFace()I getHeight()I getSize()I
        getStyle()I isBold()Z isItalic()Z isPlain()Z isUnderlined()Z stringWidth(<String>)I
        substringWidth(<String>II)I`,
      statics: "getDefaultFont()<Font> getFont(I)<Font> getFont(III)<Font>",
    },
    Graphics: {
      type: Graphics,
      chargesWork: true,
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
      chargesWork: true,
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
        hasPointerMotionEvents()Z hasRepeatEvents()Z isDoubleBuffered()Z serviceRepaints() setFullScreenMode(Z)`,
      callbacks: `hideNotify() keyPressed(I) keyReleased(I) keyRepeated(I) paint(<Graphics>) pointerDragged(II)
        pointerPressed(II) pointerReleased(II) showNotify()`,
      blocking: "serviceRepaints()",
      extras: { prototype: REPAINTS },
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
};
