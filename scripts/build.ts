/** Builds the page into dist/ and the package into lib/. `npm run build -- page` builds only the page. */
import { build } from "vite";
import { buildLibrary } from "./build/library.ts";
import { ROOT } from "./build/root.ts";
import { buildSandbox } from "./build/sandbox.ts";
import { buildSinglePages } from "./build/single-pages.ts";
import { siteConfig } from "./build/site-config.ts";

const sandbox = await buildSandbox();
await build({ ...siteConfig(sandbox), root: ROOT, configFile: false, logLevel: "warn" });
if (process.argv[2] !== "page") {
  await buildLibrary();
  await buildSinglePages(sandbox);
}
