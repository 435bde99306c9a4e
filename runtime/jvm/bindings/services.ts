/** Describes the MIDlet, its records and its sounds. */
import { Manager, MIDlet, RecordComparator, RecordEnumeration, RecordStore } from "../../midp/parts/core.ts";
import { Player, PlayerListener, ToneControl, VolumeControl } from "../../midp/parts/media.ts";
import type { Packages } from "./spec.ts";

export const SERVICES: Packages = {
  "javax/microedition/midlet": {
    MIDlet: {
      type: MIDlet,
      kind: "abstract",
      methods: `<init>() checkPermission(<String>)I getAppProperty(<String>)<String> notifyDestroyed()
        notifyPaused() platformRequest(<String>)Z resumeRequest()`,
      callbacks: "destroyApp(Z) pauseApp() startApp()",
    },
  },
  "javax/microedition/rms": {
    RecordComparator: { kind: "interface", hooks: "compare([B[B)I", constants: RecordComparator },
    RecordFilter: { kind: "interface", hooks: "matches([B)Z" },
    RecordListener: {
      kind: "interface",
      hooks: "recordAdded(<RecordStore>I) recordChanged(<RecordStore>I) recordDeleted(<RecordStore>I)",
    },
    RecordEnumeration: {
      type: RecordEnumeration,
      kind: "interface",
      methods: `destroy() hasNextElement()Z hasPreviousElement()Z isKeptUpdated()Z keepUpdated(Z) nextRecord()[B
        nextRecordId()I numRecords()I previousRecord()[B previousRecordId()I rebuild() reset()`,
    },
    RecordStore: {
      type: RecordStore,
      methods: `addRecord([BII)I addRecordListener(<RecordListener>) closeRecordStore() deleteRecord(I)
        enumerateRecords(<RecordFilter><RecordComparator>Z)<RecordEnumeration> getLastModified()J
        getName()<String> getNextRecordID()I getNumRecords()I getRecord(I)[B getRecord(I[BI)I
        getRecordSize(I)I getSize()I getSizeAvailable()I getVersion()I
        removeRecordListener(<RecordListener>) setMode(IZ) setRecord(I[BII)`,
      statics: `deleteRecordStore(<String>) listRecordStores()[<String>
        openRecordStore(<String><String><String>)<RecordStore> openRecordStore(<String>Z)<RecordStore>
        openRecordStore(<String>ZIZ)<RecordStore>`,
    },
  },
  "javax/microedition/media": {
    Control: { kind: "interface" },
    Controllable: { kind: "interface", methods: "getControl(<String>)<Control> getControls()[<Control>" },
    Manager: {
      type: Manager,
      kind: "final",
      statics: `createPlayer(<InputStream><String>)<Player> createPlayer(<String>)<Player>
        getSupportedContentTypes(<String>)[<String> getSupportedProtocols(<String>)[<String> playTone(III)`,
    },
    Player: {
      type: Player,
      kind: "interface",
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
    ToneControl: { type: ToneControl, kind: "interface", implements: "Control", methods: "setSequence([B)" },
    VolumeControl: {
      type: VolumeControl,
      kind: "interface",
      implements: "Control",
      methods: "getLevel()I isMuted()Z setLevel(I)I setMute(Z)",
    },
  },
};
