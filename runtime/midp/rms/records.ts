/** What a save state keeps of open record stores. Their contents are in the record of the shelf. */

import { record, recordSlot } from "../../state/record.ts";
import { RecordEnumeration, Updater } from "./record-enumeration.ts";
import { openStores, RecordStore } from "./record-store.ts";

record("RecordStore", RecordStore, { fields: { $data: "data", $listeners: "listeners", $opens: "opens" } });
recordSlot("openStores", openStores);
record("RecordEnumeration", RecordEnumeration, {
  fields: {
    $store: "store",
    $records: "records",
    $filter: "filter",
    $comparator: "comparator",
    $ids: "ids",
    $place: "place",
    $updater: "updater",
  },
});
record("RecordUpdater", Updater, { fields: { $enumeration: "enumeration" } });
