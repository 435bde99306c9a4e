/** The page: `npm start` serves it, and `npm run build` writes it to dist/. */
import { defineConfig } from "vite";
import { BROWSERS, lowerSyntax, MINIFY } from "./runtime/hosts/pack/lower.ts";
import { sandboxAssets } from "./scripts/build/plugin.ts";
import { linkRelay } from "./scripts/build/relay-plugin.ts";
import { offline } from "./scripts/offline.ts";
import { smallPage } from "./scripts/page.ts";

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [sandboxAssets(), linkRelay(), smallPage(), offline()],
  optimizeDeps: { entries: ["index.html"] },
  build: {
    // `lowerSyntax` lowers the scripts instead, without the cost of WeakMaps.
    target: "esnext",
    cssTarget: BROWSERS,
    modulePreload: { polyfill: false },
    rolldownOptions: { plugins: [lowerSyntax("$")], output: { minify: MINIFY } },
  },
});
