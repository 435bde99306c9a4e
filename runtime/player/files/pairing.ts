/** Finds the JAD that belongs to an archive. Their names and the JAD's address are often stale, so several clues count. */
import { parseManifest } from "../../formats/manifest.ts";

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A name or address without its folders, query, extension, letter case, or the " (1)" of a second download. */
function stem(path: string): string {
  return path
    .replace(/\?.*$|^[^?]*[/\\]/g, "")
    .replace(/( \(\d+\))?\.\w+$/, "")
    .toLowerCase();
}

function attribute(jad: NamedFile, name: string): string | undefined {
  return [...parseManifest(jad.bytes)].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** The name of the archive that a JAD asks for. */
export function jarNameOf(jad: NamedFile): string {
  return /[^/\\?]+\.jar/i.exec(attribute(jad, "MIDlet-Jar-URL") ?? "")?.[0] ?? jad.name.replace(/\.jad$/i, ".jar");
}

/** `suiteName` is the MIDlet-Name in the archive's own manifest. */
export function findJad(jads: readonly NamedFile[], fileName: string, suiteName: string): NamedFile | undefined {
  return (
    jads.find((jad) => stem(jad.name) === stem(fileName)) ??
    jads.find((jad) => stem(jarNameOf(jad)) === stem(fileName)) ??
    jads.find((jad) => attribute(jad, "MIDlet-Name") === suiteName)
  );
}
