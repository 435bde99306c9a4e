/** Reads what NetBeans and Eclipse record about a project. */
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { guessText } from "../../../formats/text.ts";
import { normalize } from "../syntax/literals.ts";

export interface Settings {
  /** Folders, counted from the project's. */
  readonly sourceFolders: readonly string[];
  readonly resourceFolders: readonly string[];
  readonly encoding?: string;
  /** Lines of a manifest or a JAD. */
  readonly attributes: string;
}

export function readSettings(folder: string): Settings {
  const read = (path: string): string =>
    existsSync(join(folder, path)) ? guessText(readFileSync(join(folder, path))) : "";
  const netbeans = parseProperties(read("nbproject/project.properties"));
  const expand = (text = ""): string => text.replace(/\$\{([^}]+)\}/g, (_, key: string) => netbeans.get(key) ?? "");
  const eclipse = [...read(".classpath").matchAll(/<classpathentry\b[^>]*>/g)].flatMap(([entry]) =>
    entry.includes('kind="src"') ? (/\bpath="([^"]*)"/.exec(entry)?.[1] ?? []) : [],
  );
  const inside = (paths: readonly string[]): string[] =>
    paths
      .map((path) => posix.normalize(path.replaceAll("\\", "/")).replace(/\/$/, ""))
      .filter((path) => !/^(\.\.|\/)/.test(path));
  const keys = ["midlets", "others", "apipermissions", "manifest", "jad"];
  return {
    sourceFolders: inside(netbeans.has("src.dir") ? [expand(netbeans.get("src.dir"))] : eclipse),
    resourceFolders: inside(expand(netbeans.get("libs.classpath")).split(/[:;]/).filter(Boolean)),
    encoding:
      netbeans.get("javac.encoding") ??
      netbeans.get("source.encoding") ??
      parseProperties(read(".settings/org.eclipse.core.resources.prefs")).get("encoding/<project>"),
    attributes: keys.map((key) => expand(netbeans.get(`manifest.${key}`))).join("\n"),
  };
}

function parseProperties(text: string): Map<string, string> {
  const lines = normalize(text)
    .replace(/\\\n\s*/g, "")
    .split("\n");
  const unescaped = (value: string): string =>
    value.replace(/\\(.)/g, (_, char: string) => (char === "n" ? "\n" : char));
  const pairs = lines.map((line) => /^\s*([^#!=\s][^=]*?)\s*=\s*(.*)$/.exec(line));
  return new Map(pairs.flatMap((pair) => (pair ? [[pair[1], unescaped(pair[2])] as const] : [])));
}
