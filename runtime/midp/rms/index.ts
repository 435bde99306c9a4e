/** javax.microedition.rms: record stores. */
export { RecordComparator, type RecordFilter, type RecordListener } from "./callbacks.ts";
export * from "./exceptions.ts";
export { RecordEnumeration } from "./record-enumeration.ts";
export { RecordStore } from "./record-store.ts";
