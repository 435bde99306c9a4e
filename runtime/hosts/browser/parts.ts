/** The parts of the runtime that this build has. */
import { hash, names } from "virtual:candybar/parts";
import { loadAsset } from "./assets.ts";
import { partAddress } from "./part-address.ts";

export function hasPart(name: string): boolean {
  return names.includes(name);
}

/** A part's script. */
export function loadPart(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return loadAsset(partAddress(name, hash));
}
