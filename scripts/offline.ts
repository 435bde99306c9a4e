/** The Vite plugins that make the page an installable app, which works offline after one visit. */
import type { Plugin, PluginOption } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import { ICON_COLORS, ICON_ROWS } from "../assets/phone/icon.ts";
import { OPAQUE } from "../runtime/formats/image/bitmap.ts";
import { encodePng } from "../runtime/formats/image/png-writer.ts";

const ICON_SIZES = [192, 512];
const BACKGROUND = "#111a2b";
/** Above the largest glyph set, so that nothing is left out of the cache. */
const LARGEST_FILE = 8 * 1024 * 1024;

function drawIcon(size: number): Uint8Array {
  const cell = size / ICON_ROWS.length;
  const pixels = Int32Array.from({ length: size * size }, (_, at) => {
    const row = ICON_ROWS[Math.floor(at / size / cell)];
    return OPAQUE | ICON_COLORS[row[Math.floor((at % size) / cell)]];
  });
  return encodePng({ width: size, height: size, pixels }, { indexed: true });
}

function icons(): Plugin {
  return {
    name: "candybar:icons",
    apply: "build",
    generateBundle(): void {
      for (const size of ICON_SIZES)
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source: drawIcon(size) });
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
    ],
  };
}

const manifest: Partial<ManifestOptions> & { b2g_features: object } = {
  name: "Candybar",
  short_name: "Candybar",
  description: "A 2005 Java phone",
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: BACKGROUND,
  background_color: BACKGROUND,
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
  // Without this, KaiOS moves a cursor with the arrow keys and the page never hears them.
  b2g_features: { cursor: false },
};

export function offline(): PluginOption[] {
  return [
    icons(),
    VitePWA({
      // runtime/player/main.ts registers the worker, after the first frame.
      injectRegister: false,
      manifest,
      workbox: {
        globPatterns: ["**/*"],
        // Few games have AMR sound and its decoder is large, so it is kept only once a game has fetched it.
        globIgnores: ["assets/amr-decoder-*.js"],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/amr-decoder-[\w-]+\.js$/,
            handler: "CacheFirst",
            options: { cacheName: "candybar-amr", expiration: { maxEntries: 2 } },
          },
        ],
        maximumFileSizeToCacheInBytes: LARGEST_FILE,
        ignoreURLParametersMatching: [/./],
        // Other pages may share the site, and the relay does.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        // A new version waits until every tab of the old one has closed, so a game never loses the files it began with.
        skipWaiting: false,
        clientsClaim: true,
      },
    }),
  ];
}
