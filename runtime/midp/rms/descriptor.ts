/** Describes javax.microedition.rms. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { RecordComparator } from "./callbacks.ts";
import * as exceptions from "./exceptions.ts";
import { RecordEnumeration } from "./record-enumeration.ts";
import { RecordStore } from "./record-store.ts";

export default defineApi({
  name: "rms",
  title: "saved records",
  exceptions: Object.values(exceptions),
  packages: {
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
        chargesWork: true,
        readsClock: true,
        methods: `destroy() hasNextElement()Z hasPreviousElement()Z isKeptUpdated()Z keepUpdated(Z) nextRecord()[B
        nextRecordId()I numRecords()I previousRecord()[B previousRecordId()I rebuild() reset()`,
      },
      RecordStore: {
        type: RecordStore,
        chargesWork: true,
        readsClock: true,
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
  },
});
