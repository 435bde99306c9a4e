/** Finds the JAD that belongs to an archive. Their names and the JAD's address are often stale, so several clues count. */
import { stemOf } from "../../formats/file-names.ts";
import { parseManifest } from "../../formats/manifest.ts";

export interface NamedFile {
  /** It may have folders in front. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Each JAD of a collection is compared with many archives, so it is parsed once. */
const parsed = new WeakMap<NamedFile, Map<string, string>>();

function attribute(jad: NamedFile, name: string): string | undefined {
  if (!parsed.has(jad))
    parsed.set(jad, new Map([...parseManifest(jad.bytes)].map(([key, value]) => [key.toLowerCase(), value])));
  return parsed.get(jad)?.get(name.toLowerCase());
}

/** The name of the archive that a JAD asks for. */
export function jarNameOf(jad: NamedFile): string {
  return (
    /[^/\\?]+\.jar/i.exec(attribute(jad, "MIDlet-Jar-URL") ?? "")?.[0] ??
    `${jad.name.replace(/^.*\/|[._]jad( \(\d+\))?(\.txt)?$/gi, "")}.jar`
  );
}

/** What to tell the player of a JAD whose archive has not come. */
export function lonelyJad(jad: NamedFile): { name: string; cause: string } {
  return { name: jad.name, cause: `${jad.name} only describes a game. Add ${jarNameOf(jad)} too.` };
}

/** `suiteName` is the MIDlet-Name in the archive's own manifest. */
export function findJad(jads: readonly NamedFile[], fileName: string, suiteName: string): NamedFile | undefined {
  return (
    jads.find((jad) => stemOf(jad.name) === stemOf(fileName)) ??
    jads.find((jad) => stemOf(jarNameOf(jad)) === stemOf(fileName)) ??
    jads.find((jad) => attribute(jad, "MIDlet-Name") === suiteName)
  );
}

/** An archive of a collection, before it has been read. */
interface Listed {
  readonly name: string;
  readonly size: number;
}

/**
 * `findJad` for a collection, where a dozen builds may share a title and each folder may have a game.jar. A JAD that
 * names an archive in its own folder goes with no other. Any other JAD goes by name, but not against the size it states.
 */
export function pairCollection(
  jads: readonly NamedFile[],
  archives: readonly Listed[],
): (archive: Listed, suiteName: string) => NamedFile | undefined {
  const place = (path: string, name = path): string => path.replace(/[^/]*$/, "") + stemOf(name);
  const places = new Set(archives.map(({ name }) => place(name)));
  const beside = new Map<string, NamedFile>();
  const loose: NamedFile[] = [];
  for (const jad of jads) {
    const own = [place(jad.name), place(jad.name, jarNameOf(jad))].find((one) => places.has(one));
    if (own === undefined) loose.push(jad);
    else if (!beside.has(own) || own === place(jad.name)) beside.set(own, jad);
  }
  const stems = archives.map(({ name }) => stemOf(name));
  return ({ name, size }, suiteName) => {
    const isOnlyOne = stems.indexOf(stemOf(name)) === stems.lastIndexOf(stemOf(name));
    const suits = (jad: NamedFile): boolean => {
      const stated = Number(attribute(jad, "MIDlet-Jar-Size"));
      const named = [stemOf(jad.name), stemOf(jarNameOf(jad))];
      if (isOnlyOne && named.includes(stemOf(name))) return true;
      const namesAnother = !named.includes(stemOf(name)) && named.some((one) => stems.includes(one));
      return !namesAnother && (!stated || stated === size || archives.length === 1);
    };
    return beside.get(place(name)) ?? findJad(loose.filter(suits), name, suiteName);
  };
}
