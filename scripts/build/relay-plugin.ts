/** Link play for Vite: its servers get the relay, and a build names the one in CANDYBAR_RELAY for static hosting. */
import type { Server } from "node:http";
import type { HttpServer, Plugin } from "vite";
import { attachRelay } from "../../runtime/link/relay/relay.ts";

export function linkRelay(): Plugin {
  const attach = ({ httpServer }: { httpServer: HttpServer | null }): void => {
    if (httpServer) attachRelay(httpServer as Server);
  };
  const content = process.env.CANDYBAR_RELAY;
  return {
    name: "candybar:relay",
    configureServer: attach,
    configurePreviewServer: attach,
    transformIndexHtml: () =>
      content ? [{ tag: "meta", attrs: { name: "candybar-relay", content }, injectTo: "head" }] : [],
  };
}
