/** The page as it is served: index.html, with the sandbox's files, the relay, the licences and the offline cache. */
import { mergeConfig, type UserConfig } from "vite";
import { offline } from "../offline.ts";
import { licenceFile } from "./licences.ts";
import { PAGE_CONFIG } from "./page-config.ts";
import { sandboxAssets } from "./plugin.ts";
import { linkRelay } from "./relay-plugin.ts";
import type { Sandbox } from "./sandbox.ts";

export function siteConfig(sandbox?: Sandbox): UserConfig {
  return mergeConfig(PAGE_CONFIG, {
    plugins: [sandboxAssets(sandbox), linkRelay(), licenceFile(), offline()],
    optimizeDeps: { entries: ["index.html"] },
  });
}
