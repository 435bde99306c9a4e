/** Builds the page into dist/ and the package into lib/. */
import { build } from "vite";
import { buildLibrary } from "./build/library.ts";
import { ROOT } from "./build/root.ts";

await build({ root: ROOT, logLevel: "warn" });
await buildLibrary();
