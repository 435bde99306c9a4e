/** The Vite plugin that gives the page its parts and cartridges, the same in the dev server as in the build. */
import { relative } from "node:path";
import type { Plugin } from "vite";
import { buildCatalogue } from "./catalogue.ts";
import { buildParts } from "./parts.ts";
import { ROOT } from "./root.ts";

const PREFIX = "virtual:candybar/";
/** The sources of the sandbox, which Vite's own graph of modules does not reach. */
const SANDBOXED = /^(games|assets|runtime[/\\](raster|formats|kernel|midp|jvm|hosts|player[/\\]home))[/\\]/;

interface Built {
  readonly files: Map<string, string | Uint8Array>;
  /** The exports of each virtual module. */
  readonly modules: Record<string, Record<string, unknown>>;
}

async function buildAll(): Promise<Built> {
  const [{ parts, files: scripts }, { games, home, icons, files: cartridges }] = await Promise.all([
    buildParts(),
    buildCatalogue(),
  ]);
  return {
    files: new Map<string, string | Uint8Array>([...scripts, ...cartridges]),
    modules: { parts: { parts }, catalogue: { games, home }, icons: { icons } },
  };
}

export function sandboxAssets(): Plugin {
  let building: Promise<Built> | null = null;
  const built = (): Promise<Built> => {
    building ??= buildAll();
    return building;
  };
  return {
    name: "candybar:sandbox-assets",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const exports = (await built()).modules[id.slice(PREFIX.length + 1)];
      return Object.entries(exports)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n");
    },
    async generateBundle() {
      for (const [fileName, source] of (await built()).files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      server.watcher.on("all", (_event, path) => {
        if (!SANDBOXED.test(relative(ROOT, path))) return;
        building = null;
        server.moduleGraph.invalidateAll();
        server.ws.send({ type: "full-reload" });
      });
      server.middlewares.use((request, response, next) => {
        const address = /^\/((parts|games)\/[^/]+\.(js|cart))$/.exec(request.url ?? "")?.[1];
        if (!address) return next();
        built().then(({ files }) => (files.has(address) ? response.end(files.get(address)) : next()), next);
      });
    },
  };
}
