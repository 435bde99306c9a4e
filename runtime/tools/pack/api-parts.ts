/** Finds the parts of the API that a game's script uses. */
import { OPTIONAL_PARTS } from "../../hosts/headless/parts.ts";
import { addedProperties } from "../../java/lang/system.ts";
import type { Additions } from "../../kernel/additions.ts";
import { addedSchemes } from "../../midp/io/schemes.ts";
import type { SourceFile } from "./source-file.ts";

/** The methods of core's classes that lead into another part. */
const DOORS: Record<string, string[]> = { media: ["createPlayer"] };

/**
 * The parts whose names the bundled `code` reads, as `api.Sprite` or `{Sprite}`. A game's own members may have such
 * names too, so a name counts only if it is `imported`, where that is known.
 */
export function apiParts(code: string, imported: ReadonlySet<string> | null): string[] {
  const read = new Set(code.match(/(?<=[.{,])\w+/g));
  const exportsOf = (part: string): string[] =>
    Object.keys(OPTIONAL_PARTS[part]).filter((name) => imported?.has(name) ?? true);
  const named = Object.keys(OPTIONAL_PARTS).filter((part) =>
    [...exportsOf(part), ...(DOORS[part] ?? [])].some((name) => read.has(name)),
  );
  return [...named, ...partsInStrings(code, read)];
}

/** The parts that a game reaches by an address that it opens, or by a system property that it asks for. */
function partsInStrings(code: string, read: ReadonlySet<string>): string[] {
  const schemes = read.has("Connector") ? code.toLowerCase().match(/(?<=["'`])\w+(?=:)/g) : null;
  const properties = read.has("getProperty") ? code.match(/(?<=["'`])[\w.]+(?=["'`])/g) : null;
  const having = (additions: Additions<unknown>, keys: readonly string[] | null): string[] =>
    [...additions].flatMap(([part, { values }]) => (keys?.some((key) => Object.hasOwn(values, key)) ? part : []));
  return [...having(addedSchemes, schemes), ...having(addedProperties, properties)];
}

/** The names that files take from "candybar". Null if one takes the whole module. */
export function importedNames(files: Iterable<SourceFile>): Set<string> | null {
  const names = new Set<string>();
  for (const { program, code } of files) {
    if (/\brequire\s*\(/.test(code)) return null;
    for (const node of program.body) {
      if (!("source" in node) || node.source?.value !== "candybar") continue;
      if (node.type === "ExportAllDeclaration") return null;
      for (const specifier of node.specifiers) {
        if (specifier.type !== "ImportSpecifier" && specifier.type !== "ExportSpecifier") return null;
        const name = specifier.type === "ImportSpecifier" ? specifier.imported : specifier.local;
        names.add("name" in name ? name.name : name.value);
      }
    }
  }
  return names;
}
