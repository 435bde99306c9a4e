/**
 * What parts add to the phone of a cartridge, such as system properties. Node loads every part, so it is the manifest that
 * says which of them count. A `.jar` gets the same from its APIs' descriptors.
 */
import { Phone } from "./phone.ts";

/** Values by their keys, under the name of the part that brings them. */
export type Additions<Value> = Map<string, Readonly<Record<string, Value>>>;

/** The value that one of the running cartridge's parts has for a key. */
export function addedFor<Value>(key: string, additions: Additions<Value>): Value | undefined {
  const parts = Phone.current.bundle.property("Candybar-Parts")?.split(/\s/) ?? [];
  return parts.flatMap((part) => Object.entries(additions.get(part) ?? {})).find(([name]) => name === key)?.[1];
}
