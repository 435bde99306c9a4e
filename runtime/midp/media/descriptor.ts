/** Describes javax.microedition.media and its controls. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { MediaException, Player, PlayerListener, ToneControl, VolumeControl } from "../../parts/media.ts";
import { Manager } from "./manager.ts";

export default defineApi({
  name: "media",
  title: "sound",
  exceptions: [MediaException],
  packages: {
    "javax/microedition/media": {
      Control: { kind: "interface" },
      Controllable: {
        kind: "interface",
        readsClock: true,
        methods: "getControl(<String>)<Control> getControls()[<Control>",
      },
      Manager: {
        type: Manager,
        kind: "final",
        chargesWork: true,
        readsClock: true,
        statics: `createPlayer(<InputStream><String>)<Player> createPlayer(<String>)<Player>
        getSupportedContentTypes(<String>)[<String> getSupportedProtocols(<String>)[<String> playTone(III)`,
      },
      Player: {
        type: Player,
        kind: "interface",
        readsClock: true,
        implements: "Controllable",
        methods: `addPlayerListener(<PlayerListener>) close() deallocate() getContentType()<String> getDuration()J
        getMediaTime()J getState()I prefetch() realize() removePlayerListener(<PlayerListener>)
        setLoopCount(I) setMediaTime(J)J start() stop()`,
      },
      PlayerListener: {
        kind: "interface",
        callbacks: "playerUpdate(<Player><String><Object>)",
        constants: PlayerListener,
      },
    },
    "javax/microedition/media/control": {
      ToneControl: {
        type: ToneControl,
        kind: "interface",
        readsClock: true,
        implements: "Control",
        methods: "setSequence([B)",
      },
      VolumeControl: {
        type: VolumeControl,
        kind: "interface",
        readsClock: true,
        implements: "Control",
        methods: "getLevel()I isMuted()Z setLevel(I)I setMute(Z)",
      },
    },
  },
});
