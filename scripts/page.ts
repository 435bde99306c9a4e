/** The Vite plugins that keep the page's first load small. */
import type { Plugin } from "vite";

const PRELOAD_HELPER = "\0vite/preload-helper.js";

/** Vite's helper preloads the styles and scripts that a lazy chunk needs. Ours carry their own, so it has no work. */
function noPreloadHelper(): Plugin {
  return {
    name: "candybar:no-preload-helper",
    apply: "build",
    enforce: "pre",
    config: () => ({ build: { modulePreload: false, cssCodeSplit: false } }),
    load: (id) => (id === PRELOAD_HELPER ? "export const __vitePreload = (load) => load();" : null),
  };
}

/** Puts the stylesheet into index.html, where it packs better and saves a request. */
function inlineStyles(): Plugin {
  return {
    name: "candybar:inline-styles",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }): string {
        const inline = (link: string, fileName: string): string => {
          const sheet = bundle[fileName];
          if (sheet?.type !== "asset") return link;
          delete bundle[fileName];
          return `<style>${sheet.source}</style>`;
        };
        return html.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, inline);
      },
    },
  };
}

export function smallPage(): Plugin[] {
  return [noPreloadHelper(), inlineStyles()];
}
