/** A record store at rest: what the API hands to a host, and gets back at the next launch. */
export interface Store {
  readonly name: string;
  /** The id of the next record. Ids are never reused. */
  readonly nextId: number;
  /** Counts the changes, for `RecordStore.getVersion`. */
  readonly version: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
  /** In order of id. Each array owns its whole buffer and is never written again. */
  readonly records: readonly (readonly [id: number, data: Int8Array])[];
}
