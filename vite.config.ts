/** The page: `npm start` serves it, and `npm run build` writes it to dist/. */
import { mergeConfig } from "vite";
import { licenceFile } from "./scripts/build/licences.ts";
import { PAGE_CONFIG } from "./scripts/build/page-config.ts";
import { sandboxAssets } from "./scripts/build/plugin.ts";
import { linkRelay } from "./scripts/build/relay-plugin.ts";
import { offline } from "./scripts/offline.ts";

export default mergeConfig(PAGE_CONFIG, {
  plugins: [sandboxAssets(), linkRelay(), licenceFile(), offline()],
  optimizeDeps: { entries: ["index.html"] },
});
