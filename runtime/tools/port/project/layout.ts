/** Finds a project's sources, resources and manifests, in the layouts of NetBeans, Eclipse, the Wireless Toolkit and Maven. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readSettings, type Settings } from "./settings.ts";

export interface Layout {
  /** Paths from the project's folder. */
  readonly sources: readonly string[];
  /** Such paths, by the name that each has in the .jar. */
  readonly resources: ReadonlyMap<string, string>;
  /** The manifest and the JAD, if there are such, in that order. */
  readonly manifests: readonly string[];
  /** The game as it was last built, if it is there. */
  readonly jar?: string;
  readonly settings: Settings;
}

/** What the tools write, with copies of the sources and the resources in it. */
const BUILT = /(^|\/)(build|bin|dist|deploy(ed)?|release|target|(tmp)?classes|verified|nbproject|\.[^/]+)\//i;
const SOURCE_FOLDERS = ["src/main/java", "source/src", "src", "source", "sources"];
const RESOURCE_FOLDERS = ["src/main/resources", "res", "resources", "rsc", "resource"];
export const NO_RESOURCE =
  /\.(java|class|jad|jar|bak|orig)$|(^|\/)(META-INF\/|\.|(Thumbs\.db|desktop\.ini|MANIFEST\.MF)$)|~$/i;
/** Beside sources that have no folder of their own, these belong to the project and not to the game. */
const PAPERWORK = /(^|\/)(readme|licen[cs]e|copying|makefile|build\.xml|project\.properties)[^/]*$|\.(md|pro)$/i;

export function findLayout(folder: string): Layout {
  const all = listFiles(folder, "");
  const isJava = (path: string): boolean => /\.java$/i.test(path);
  const under = (root: string): string[] =>
    root === "." ? all.filter((it) => !BUILT.test(it)) : all.filter((it) => it.startsWith(`${root}/`));
  // The project may be the only thing in the folder that was named.
  const homes = new Set(
    all.filter((it) => isJava(it) && !BUILT.test(it)).map((it) => /^(.*?\/)??(src|sources?)\//.exec(it)?.[1] ?? ""),
  );
  const marked = new Set(all.flatMap((it) => /^(.*\/)?(?=nbproject\/|\.classpath$)/.exec(it)?.[0] ?? []));
  const base = under("src").some(isJava)
    ? ""
    : ([marked, homes]
        .find(({ size }) => size === 1)
        ?.values()
        .next().value ?? "");
  const settings = readSettings(join(folder, base));
  const fromBase = (path: string): string => (path === "." ? base.slice(0, -1) || "." : base + path);

  const stated = settings.sourceFolders.map(fromBase);
  const usual = SOURCE_FOLDERS.map(fromBase).find((root) => under(root).some(isJava));
  const isStated = stated.some((root) => under(root).some(isJava)) && !(usual && stated.includes(fromBase(".")));
  const roots = isStated ? stated : [usual ?? "."];
  const resourceRoots = [...settings.resourceFolders, ...RESOURCE_FOLDERS].map(fromBase);
  const resources = new Map<string, string>();
  for (const root of new Set([...roots, ...resourceRoots])) {
    for (const path of under(root)) {
      const name = root === "." ? path : path.slice(root.length + 1);
      const isElsewhere =
        root === "." && (PAPERWORK.test(name) || resourceRoots.some((it) => path.startsWith(`${it}/`)));
      if (!NO_RESOURCE.test(name) && !isElsewhere) resources.set(name, path);
    }
  }

  const rank = (path: string): number => path.split("/").length + (/(^|\/)(\.|build\/)/.test(path) ? 10 : 0);
  const best = (pattern: RegExp): string[] =>
    all
      .filter((it) => pattern.test(it))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 1);
  return {
    sources: [...new Set(roots.flatMap(under))].filter((path) => isJava(path) && !/(^|\/)\./.test(path)),
    resources,
    manifests: [...best(/(^|\/)manifest\.mf$/i), ...best(/\.jad$|(^|\/)Application Descriptor$/i)],
    jar: best(/(^|\/)(bin|dist|deploy(ed)?|release|target|emulation)\/(.*\/)?[^/]+\.jar$/i)[0],
    settings,
  };
}

function listFiles(folder: string, prefix: string): string[] {
  const entries = readdirSync(join(folder, prefix), { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? prefix + entry.name : [];
    return /^(\.git|\.svn|CVS|node_modules)$/.test(entry.name) ? [] : listFiles(folder, `${prefix}${entry.name}/`);
  });
}
