/** Reads a `.jar` for its facts. */
import { FACTS_VERSION, type Facts } from "./facts.ts";
import { scanParts } from "./parts.ts";
import { unpack } from "./unpack.ts";
import type { Archive } from "./zip.ts";

/** A class in a constant, in a descriptor or in a string for `Class.forName`; a property; or a scheme. */
const NAME = /[a-z][\w-]*(?:[./][\w$-]+)+|^[a-zA-Z][a-zA-Z\d]*:(?=\/\/)/g;
/** Longer text is no name, and would be slow to search. */
const MAX_CONSTANT = 2000;

/** Throws a FormatError for an archive that is a bomb. */
export function scanFacts(archive: Archive): Facts {
  const files = new Set(archive.entries);
  const names = new Set<string>();
  const parts = scanParts(unpack(archive), (text) => {
    for (const name of text.slice(0, MAX_CONSTANT).match(NAME) ?? []) {
      if (!files.has(name)) names.add(name.endsWith(":") ? name.toLowerCase() : name.replace(/\//g, "."));
    }
  });
  return { version: FACTS_VERSION, names: [...names].sort(), parts };
}
