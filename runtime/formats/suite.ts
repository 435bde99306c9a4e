/** The one loader of `.cart` and `.jar` files: an archive, its manifest and, for some, a JAD. */
import { FormatError } from "./format-error.ts";
import { parseManifest } from "./manifest.ts";
import { type Archive, normalisePath, openZip } from "./zip.ts";

/** The version of the cartridge format, `Candybar-Format`. */
export const CARTRIDGE_FORMAT = 1;
/** The path of a cartridge's script. */
export const CARTRIDGE_SCRIPT = "main.js";
export const MANIFEST_PATH = "META-INF/MANIFEST.MF";

/** A `MIDlet-n` line. Its class may be empty or wrong. */
export interface MidletInfo {
  readonly name: string;
  /** The path of an entry. */
  readonly icon: string | null;
  /** With dots, as in `com.example.Snake`. */
  readonly className: string;
}

export interface Suite extends Archive {
  readonly kind: "cart" | "jar";
  /** What messages call the file. */
  readonly fileName: string;
  readonly name: string;
  readonly vendor: string;
  readonly version: string;
  /** The path of an entry. */
  readonly icon: string | null;
  /** Empty if the manifest names none. */
  readonly midlets: readonly MidletInfo[];
  /** A value from the JAD or else the manifest: by its exact name, or else in any case. */
  property(name: string): string | null;
  /** A file by its path from the root: exact, or else in any case. Null if absent or damaged. Do not write to it. */
  resource(path: string): Uint8Array | null;
}

export interface SuiteOptions {
  readonly fileName?: string;
  readonly jad?: Uint8Array;
}

/** Opens a cartridge or a MIDlet suite, or throws a FormatError that says why it cannot be used. */
export function openSuite(bytes: Uint8Array, { fileName = "The file", jad }: SuiteOptions = {}): Suite {
  const { entries, entry } = openZip(bytes, fileName);
  const findEntry = caseBlind(entries);
  const locate = (path: string | null): string | null => findEntry(normalisePath(path ?? ""));

  const manifest = parseManifest(entry(locate(MANIFEST_PATH) ?? MANIFEST_PATH) ?? new Uint8Array());
  const attributes = new Map(manifest);
  if (jad) {
    const findInManifest = caseBlind(manifest.keys());
    for (const [key, value] of parseManifest(jad)) attributes.set(findInManifest(key) ?? key, value);
  }
  const findAttribute = caseBlind(attributes.keys());
  const property = (name: string): string | null => attributes.get(findAttribute(name) ?? name) ?? null;

  const format = manifest.get("Candybar-Format");
  if (format !== undefined && format !== `${CARTRIDGE_FORMAT}`) {
    throw new FormatError(`${fileName} is a cartridge of format ${format}, and needs a newer Candybar.`);
  }
  if (!entries.some((path) => (format ? path === CARTRIDGE_SCRIPT : path.endsWith(".class")))) {
    const lack = format ? CARTRIDGE_SCRIPT : "Java classes";

    throw new FormatError(`${fileName} is not a MIDlet suite: it has no ${lack}. Choose a .jar or .cart file.`);
  }

  const midlets = [...attributes.keys()]
    .filter((key) => /^MIDlet-\d+$/i.test(key) && attributes.get(key))
    .sort((a, b) => Number(a.slice(7)) - Number(b.slice(7)))
    .map((key): MidletInfo => {
      // The name comes first and may itself have commas in it.
      const fields = (attributes.get(key) as string).replace(/,$/, "").split(",");
      const className = (fields.pop() as string).trim().replace(/\.class$/, "");
      const icon = fields.length > 1 ? (fields.pop() as string).trim() : null;
      return { name: fields.join().trim() || className, icon: locate(icon), className: className.replace(/\//g, ".") };
    });

  return {
    kind: format ? "cart" : "jar",
    fileName,
    name: property("MIDlet-Name") || midlets[0]?.name || fileName.replace(/^.*[/\\]|\.\w+$/g, ""),
    vendor: property("MIDlet-Vendor") || "Unknown",
    version: property("MIDlet-Version") || "1.0",
    icon: locate(property("MIDlet-Icon")) ?? midlets[0]?.icon ?? null,
    midlets,
    entries,
    entry,
    property,
    resource(path) {
      const name = locate(path);
      try {
        return name === null ? null : entry(name);
      } catch {
        return null;
      }
    },
  };
}

/** Looks a name up exactly, and then in any case. */
function caseBlind(names: Iterable<string>): (name: string) => string | null {
  const exact = new Set(names);
  const folded = new Map([...exact].reverse().map((name) => [name.toLowerCase(), name]));
  return (name) => (exact.has(name) ? name : (folded.get(name.toLowerCase()) ?? null));
}
