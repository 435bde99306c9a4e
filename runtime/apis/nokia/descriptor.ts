/** Describes the Nokia UI API. */

import { defineApi } from "../../jvm/bindings/api.ts";
import { FullCanvas } from "./full-canvas.ts";
import { DeviceControl, DirectGraphics, DirectUtils, Sound } from "./index.ts";

export default defineApi({
  name: "nokia",
  title: "Nokia's graphics and sound",
  maker: "nokia",
  packages: {
    "com/nokia/mid/ui": {
      FullCanvas: { type: FullCanvas, kind: "abstract", methods: "<init>()" },
      DeviceControl: { type: DeviceControl, statics: "flashLights(J) setLights(II) startVibra(IJ) stopVibra()" },
      DirectGraphics: {
        type: DirectGraphics,
        kind: "interface",
        chargesWork: true,
        methods: `clearClippedArea(ZZ) drawElementBorder(IIIIIZ) drawHighlight(IIIII) drawImage(<Image>IIII)
        drawPixels([B[BIIIIIIII) drawPixels([IZIIIIIIII) drawPixels([SZIIIIIIII) drawPolygon([II[IIII)
        drawTriangle(IIIIIII) fillPolygon([II[IIII) fillTriangle(IIIIIII) getAlphaComponent()I
        getNativePixelFormat()I getPixels([B[BIIIIIII) getPixels([IIIIIIII) getPixels([SIIIIIII)
        setARGBColor(I)`,
      },
      DirectUtils: {
        type: DirectUtils,
        chargesWork: true,
        statics: "createImage(III)<Image> createImage([BII)<Image> getDirectGraphics(<Graphics>)<DirectGraphics>",
      },
    },
    "com/nokia/mid/sound": {
      Sound: {
        type: Sound,
        readsClock: true,
        methods: `<init>(IJ) <init>([BI) getGain()I getState()I init(IJ) init([BI) play(I) release() resume()
        setGain(I) setSoundListener(<SoundListener>) stop()`,
        statics: "getConcurrentSoundCount(I)I getSupportedFormats()[I",
      },
      SoundListener: { kind: "interface", callbacks: "soundStateChanged(<Sound>I)" },
    },
  },
});
