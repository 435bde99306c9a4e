/** Builds the page into dist/ and the package into lib/. */
import { build } from "vite";
import { buildLibrary } from "./build/library.ts";
import { ROOT } from "./build/root.ts";
import { buildSinglePages } from "./build/single-pages.ts";

await build({ root: ROOT, logLevel: "warn" });
await buildLibrary();
await buildSinglePages();
