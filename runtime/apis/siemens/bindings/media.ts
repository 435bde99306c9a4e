/** Describes Siemens' packages for sound. */
import type { Packages } from "../../../jvm/bindings/spec.ts";
import { Player } from "../../../midp/media/player.ts";
import { PlayerListener } from "../../../midp/media/player-listener.ts";
import { ToneControl } from "../../../midp/media/tone-control.ts";
import * as siemens from "../index.ts";

export const MEDIA: Packages = {
  "com/siemens/mp/media": {
    Control: { kind: "interface" },
    Controllable: {
      kind: "interface",
      readsClock: true,
      methods: "getControl(<String>)<Control> getControls()[<Control>",
    },
    Manager: {
      type: siemens.SiemensManager,
      kind: "final",
      chargesWork: true,
      readsClock: true,
      statics: `createPlayer(<DataSource>)<Player> createPlayer(<InputStream><String>)<Player>
      createPlayer(<String>)<Player> getSupportedContentTypes(<String>)[<String>
      getSupportedProtocols(<String>)[<String> getSystemTimeBase()<TimeBase> playTone(III)`,
    },
    Player: {
      type: siemens.SiemensPlayer,
      kind: "interface",
      readsClock: true,
      implements: "Controllable",
      constants: Player,
      methods: `addPlayerListener(<PlayerListener>) close() deallocate() getContentType()<String> getDuration()J
      getMediaTime()J getState()I getTimeBase()<TimeBase> prefetch() realize() removePlayerListener(<PlayerListener>)
      setLoopCount(I) setMediaTime(J)J setTimeBase(<TimeBase>) start() stop()`,
    },
    PlayerListener: {
      kind: "interface",
      callbacks: "playerUpdate(<Player><String><Object>)",
      constants: PlayerListener,
    },
    TimeBase: { type: siemens.TimeBase, kind: "interface", readsClock: true, methods: "getTime()J" },
  },
  "com/siemens/mp/media/control": {
    ToneControl: {
      type: siemens.SiemensToneControl,
      kind: "interface",
      readsClock: true,
      implements: "Control",
      constants: ToneControl,
      methods: "setSequence([B)",
    },
    VolumeControl: {
      type: siemens.SiemensVolumeControl,
      kind: "interface",
      readsClock: true,
      implements: "Control",
      methods: "getLevel()I isMuted()Z setLevel(I)I setMute(Z)",
    },
  },
  "com/siemens/mp/media/protocol": {
    ContentDescriptor: { type: siemens.ContentDescriptor, methods: "<init>(<String>) getContentType()<String>" },
    DataSource: {
      type: siemens.DataSource,
      kind: "abstract",
      implements: "Controllable",
      methods: "<init>(<String>) getLocator()<String>",
      hooks: "connect() disconnect() getContentType()<String> getStreams()[<SourceStream> start() stop()",
    },
    SourceStream: {
      kind: "interface",
      implements: "Controllable",
      constants: siemens.SourceStream,
      hooks: "read([BII)I",
      abstracts: `getContentDescriptor()<ContentDescriptor> getContentLength()J getSeekType()I getTransferSize()I
      seek(J)J tell()J`,
    },
  },
};
