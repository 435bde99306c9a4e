/** Reads a Java project from its folder. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { FormatError } from "../../../formats/format-error.ts";
import { parseManifest } from "../../../formats/manifest.ts";
import { MANIFEST_PATH, openSuite } from "../../../formats/suite.ts";
import { decodeText, findEncoding, UTF_8, UTF_16 } from "../../../formats/text.ts";
import { unpack } from "../../../formats/unpack.ts";
import { normalize } from "../syntax/literals.ts";
import { attempt, describe, type Remark, type Source } from "../syntax/source.ts";
import { guessEncoding, isUtf8 } from "./encoding.ts";
import { findLayout, NO_RESOURCE } from "./layout.ts";
import { preprocess, type Symbols } from "./preprocess.ts";

export interface Project {
  readonly sources: readonly Source[];
  /** By their names in the .jar. */
  readonly resources: ReadonlyMap<string, Uint8Array>;
  /** The built .jar, if some resources were found only there. */
  readonly borrowedFrom?: string;
  /** The class files in that .jar, by their paths. */
  readonly builtClasses: ReadonlyMap<string, Uint8Array>;
  /** Those of the manifest, and over them those of the JAD. */
  readonly attributes: ReadonlyMap<string, string>;
  /** The encoding that was guessed, if one had to be. */
  readonly guessedEncoding?: string;
}

export interface ReadOptions {
  readonly encoding?: string;
  /** With these, `//#if` comments are evaluated. Without, the sources are taken as a compiler would find them. */
  readonly symbols?: Symbols;
}

export function readProject(folder: string, { encoding, symbols }: ReadOptions): Project {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    const advice = /\.ja[rd]$/i.test(folder)
      ? " A .jar runs as it is; a port needs the folder with its Java source."
      : "";
    throw new FormatError(`There is no folder ${folder}.${advice}`);
  }
  if (encoding !== undefined && !findEncoding(encoding)) throw new FormatError(`There is no encoding "${encoding}".`);
  const { sources: paths, resources, manifests, jar, settings } = findLayout(folder);
  if (paths.length === 0)
    throw new FormatError(`${folder} has no .java files. Name the folder of a project with its source.`);

  const contents: Uint8Array[] = paths.map((path) => readFileSync(join(folder, path)));
  const hasMark = ([a, b]: Uint8Array): boolean => a + b === 0xff + 0xfe;
  const legacy = contents.filter((bytes) => !hasMark(bytes) && !isUtf8(bytes));
  const stated = findEncoding(settings.encoding ?? UTF_8) ?? UTF_8;
  const guessedEncoding = !encoding && stated === UTF_8 && legacy.length > 0 ? guessEncoding(legacy) : undefined;
  const decode = (bytes: Uint8Array): string =>
    decodeText(
      bytes,
      hasMark(bytes) ? UTF_16 : (encoding ?? (legacy.includes(bytes) ? (guessedEncoding ?? stated) : UTF_8)),
    );

  const refusals: Remark[] = [];
  const sources = paths.flatMap((path, i) => {
    const source = { path, text: normalize(decode(contents[i])) };
    return symbols ? (attempt(refusals, () => preprocess(source, symbols)) ?? []) : source;
  });
  if (refusals.length > 0) throw new FormatError(refusals.map(describe).join("\n"));

  const files = new Map<string, Uint8Array>(
    [...resources].map(([name, path]) => [name, readFileSync(join(folder, path))]),
  );
  // A build may generate resources, or fetch them from outside the project.
  const built = jar ? entriesOf(join(folder, jar)) : [];
  const borrowed = built.filter(([name]) => !files.has(name) && !NO_RESOURCE.test(name) && !name.includes(".."));
  for (const [name, bytes] of borrowed) files.set(name, bytes);

  const tables = [
    ...built.flatMap(([name, bytes]) => (name === MANIFEST_PATH && manifests.length === 0 ? [bytes] : [])),
    ...manifests.map((path) => readFileSync(join(folder, path))),
    new TextEncoder().encode(settings.attributes),
  ];
  return {
    sources,
    resources: files,
    borrowedFrom: borrowed.length > 0 ? jar : undefined,
    builtClasses: new Map(built.filter(([name]) => name.endsWith(".class"))),
    attributes: new Map(tables.flatMap((bytes) => [...parseManifest(bytes)])),
    guessedEncoding,
  };
}

/** None for a .jar that is damaged, since the port does not depend on it. */
function entriesOf(path: string): [name: string, bytes: Uint8Array][] {
  try {
    return [...unpack(openSuite(readFileSync(path)))];
  } catch (error) {
    if (error instanceof FormatError) return [];
    throw error;
  }
}
