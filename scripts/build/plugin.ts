/** The Vite plugin that gives the page its parts and cartridges, the same in the dev server as in the build. */

import { relative } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "./root.ts";
import type { Sandbox } from "./sandbox.ts";

const PREFIX = "virtual:candybar/";
/** The sources of the sandbox, which Vite's own graph of modules does not reach. */
const SANDBOXED = /^(games|assets|runtime[/\\](?!player[/\\](?!home))\w+)[/\\]/;

/** Vite cannot run the runtime's TypeScript from its configuration, and the dev server needs it afresh after a change. */
async function buildAfresh(): Promise<Sandbox> {
  const { tsImport } = await import("tsx/esm/api");
  const { buildSandbox } = await tsImport("./sandbox.ts", import.meta.url);
  return buildSandbox();
}

/** `ready` saves building the sandbox again, where a script makes several pages. */
export function sandboxAssets(ready?: Sandbox): Plugin {
  let building: Promise<Sandbox> | null = ready ? Promise.resolve(ready) : null;
  const built = (): Promise<Sandbox> => {
    building ??= buildAfresh();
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
