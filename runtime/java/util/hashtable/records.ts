/** What a save state keeps of a Hashtable. */
import { record } from "../../../state/record.ts";
import { Hashtable, HashtableEnumerator } from "./hashtable.ts";

record("Hashtable", Hashtable, { fields: { $buckets: "buckets", $size: "size" } });
record("HashtableEnumerator", HashtableEnumerator, {
  fields: { $buckets: "buckets", $givesKeys: "givesKeys", $index: "index", $entry: "entry" },
});
