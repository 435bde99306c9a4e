/** Describes the Nokia UI API, but for FullCanvas. */
import { DeviceControl, DirectGraphics, DirectUtils, Sound } from "../../midp/parts/nokia.ts";
import type { Packages } from "./spec.ts";

export const NOKIA: Packages = {
  "com/nokia/mid/ui": {
    DeviceControl: { type: DeviceControl, statics: "flashLights(J) setLights(II) startVibra(IJ) stopVibra()" },
    DirectGraphics: {
      type: DirectGraphics,
      kind: "interface",
      methods: `clearClippedArea(ZZ) drawElementBorder(IIIIIZ) drawHighlight(IIIII) drawImage(<Image>IIII)
        drawPixels([B[BIIIIIIII) drawPixels([IZIIIIIIII) drawPixels([SZIIIIIIII) drawPolygon([II[IIII)
        drawTriangle(IIIIIII) fillPolygon([II[IIII) fillTriangle(IIIIIII) getAlphaComponent()I
        getNativePixelFormat()I getPixels([B[BIIIIIII) getPixels([IIIIIIII) getPixels([SIIIIIII)
        setARGBColor(I)`,
    },
    DirectUtils: {
      type: DirectUtils,
      statics: "createImage(III)<Image> createImage([BII)<Image> getDirectGraphics(<Graphics>)<DirectGraphics>",
    },
  },
  "com/nokia/mid/sound": {
    Sound: {
      type: Sound,
      methods: `<init>(IJ) <init>([BI) getGain()I getState()I init(IJ) init([BI) play(I) release() resume()
        setGain(I) setSoundListener(<SoundListener>) stop()`,
      statics: "getConcurrentSoundCount(I)I getSupportedFormats()[I",
    },
    SoundListener: { kind: "interface", callbacks: "soundStateChanged(<Sound>I)" },
  },
};
