/** Finds the parts of the API that a game's script uses. */
import { OPTIONAL_PARTS } from "../../hosts/headless/parts.ts";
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
  return Object.keys(OPTIONAL_PARTS).filter((part) =>
    [...exportsOf(part), ...(DOORS[part] ?? [])].some((name) => read.has(name)),
  );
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
