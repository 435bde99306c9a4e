/** The best score, kept as the one record of a store. */
import { ByteArrayInputStream, ByteArrayOutputStream, DataInputStream, DataOutputStream, RecordStore } from "candybar";

const STORE = "best";
/** A store's first record always has this id. */
const RECORD = 1;

export function loadBest(): number {
  const store = RecordStore.openRecordStore(STORE, true);
  const bytes = store.getNumRecords() > 0 ? store.getRecord(RECORD) : null;
  store.closeRecordStore();
  return bytes ? new DataInputStream(new ByteArrayInputStream(bytes)).readInt() : 0;
}

export function saveBest(score: number): void {
  const bytes = new ByteArrayOutputStream();
  new DataOutputStream(bytes).writeInt(score);
  const store = RecordStore.openRecordStore(STORE, true);
  if (store.getNumRecords() > 0) store.setRecord(RECORD, bytes.toByteArray());
  else store.addRecord(bytes.toByteArray());
  store.closeRecordStore();
}
