/**
 * What parts add to the phone of a cartridge, such as system properties. Node loads every part, so it is the manifest that
 * says which of them count. A `.jar` gets the same from its APIs' descriptors.
 */
import { Phone } from "./phone.ts";

/** By the name of a part: its values by their keys, and the maker whose handsets alone have them. */
export type Additions<Value> = Map<string, { maker?: string; values: Readonly<Record<string, Value>> }>;

/** The value that one of the running cartridge's parts has for a key. */
export function addedFor<Value>(key: string, additions: Additions<Value>): Value | undefined {
  const { bundle, setup } = Phone.current;
  const parts = bundle.property("Candybar-Parts")?.split(/\s/);
  for (const [part, { maker, values }] of additions) {
    const counts = parts?.includes(part) && (!maker || setup.handset.makers.includes(maker));
    if (counts && Object.keys(values).includes(key)) return values[key];
  }
  return undefined;
}
