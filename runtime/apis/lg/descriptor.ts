/** Describes LG's API, which it calls MMPP. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { GraphicsX } from "./graphics-x.ts";
import * as lg from "./index.ts";

export default defineApi({
  name: "lg",
  title: "LG's graphics and sound",
  maker: "lg",
  packages: {
    "mmpp/lang": {
      MathFP: {
        type: lg.MathFP,
        kind: "final",
        statics: `abs(I)I acos(I)I add(II)I asin(I)I atan(I)I cos(I)I divide(II)I exp(I)I log(I)I max(II)I min(II)I
        multiply(II)I parseFP(I)I parseFP(<String>)I pow(II)I round(I)I sin(I)I sqrt(I)I sub(II)I tan(I)I toInt(I)I
        toString(I)<String>`,
      },
    },
    "mmpp/media": {
      BackLight: {
        type: lg.BackLight,
        kind: "final",
        statics: "getBackLight(<Display>)<BackLight> getColor()I numColors()I off() on(I) setColor(I)",
      },
      Beep: { type: lg.Beep, kind: "final", methods: "<init>()", statics: "playBeep(II)" },
      LED: { type: lg.LED, kind: "final", statics: "getColor(I)I getColorDepth()I getNumber()I setColor(II)" },
      MediaPlayer: {
        type: lg.MediaPlayer,
        readsClock: true,
        methods: `<init>() getVolumeLevel()<String> isPlayBackLoop()Z pause() resume() setMediaLocation(<String>)
        setMediaSource([B) setMediaSource([BII) setPlayBackLoop(Z) setVolumeLevel(<String>) start() stop()`,
      },
      Vibration: { type: lg.LgVibration, kind: "final", statics: "getLevelNum()I start(II) stop()" },
    },
    "mmpp/media/phrase": {
      PhraseData: { type: lg.PhraseData, methods: "<init>(<String>) <init>([B) getSize()I getUseTracks()I" },
      PhrasePlayer: {
        type: lg.PhrasePlayer,
        readsClock: true,
        methods: `closePlayer() closeTrack(<PhraseTrack>) getTrack()<PhraseTrack> getTrackCount()I kill() pause()
        resume()`,
        statics: "getPlayer()<PhrasePlayer> handleEvent(II)",
      },
      PhraseTrack: {
        type: lg.PhraseTrack,
        readsClock: true,
        methods: `getIsMaster()I getMaster()<PhraseTrack> getMute()Z getNumber()I getPanpot()I
        getPhraseData()<PhraseData> getPlayingTime()I getPosition()I getState()I getVolume()I pause() play() play(I)
        removePhraseData() resume() seek(I) setMaster(<PhraseTrack>) setMute(Z) setPanpot(I)
        setPhraseData(<PhraseData>) setPhraseTrackListener(<PhraseTrackListener>) setVolume(I) stop()`,
      },
      PhraseTrackListener: { kind: "interface", callbacks: "eventNotify(II)" },
    },
    "mmpp/microedition/lcdui": {
      GraphicsX: {
        type: GraphicsX,
        chargesWork: true,
        methods: `capture(IIII)<Image> drawPolygon([I[II) drawPolyline([I[II) fillPolygon([I[II) getPixel(II)I
        setAlpha(I) setPaintMode() setPixel(III) setXORMode(I)`,
      },
      TextFieldX: {
        type: lg.TextFieldX,
        chargesWork: true,
        readsClock: true,
        methods: `<init>(<String><String>II) delete(II) getCaretPosition()I getChars([C)I getConstraints()I
        getFont()<Font> getHeight()I getInputMode()I getMaxRow()I getMaxSize()I getOwner()<Canvas> getString()<String>
        getWidth()I hasFocus()Z insert(<String>I) insert([CIII) keyPressed(I) keyReleased(I) keyRepeated(I)
        nextInputMode()I paint(<Graphics>) setChars([CII) setConstraints(I) setFocus(Z) setFont(<Font>) setMaxRow(I)
        setMaxSize(I)I setOwner(<Canvas>) setString(<String>) setWidth(I) size()I`,
      },
    },
    "mmpp/phone": {
      ContentsManager: {
        type: lg.ContentsManager,
        methods: "<init>()",
        statics: `getListOfDesktop()[<String> getListOfMelody()[<String> getNumberOfDesktop()I getNumberOfMelody()I
        setCurrentDesktop(<String>[BII)I setCurrentMelody(<String>[BII)I`,
      },
      Phone: {
        type: lg.LgPhone,
        kind: "final",
        methods: "<init>()",
        statics: `getBASEID()I getBASELAT()I getBASELONG()I getNID()I getProperty(<String>)<String> getSID()I
        invokeWAPBrowser(<String>) placeCall(<String>)`,
      },
    },
  },
});
