/** Two test projects: `unit` needs only the source, and `built` drives the production build in real browsers and shells. */
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BUILT = ["tests/browser/**/*.test.ts", "tests/cli/**/*.test.ts"];

export default defineConfig({
  resolve: {
    alias: [
      { find: /^candybar$/, replacement: source("runtime/index.ts") },
      { find: /^candybar\/testing$/, replacement: source("runtime/hosts/headless/testing.ts") },
    ],
  },
  test: {
    setupFiles: ["tests/support/seed.ts"],
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: BUILT, testTimeout: 60_000, isolate: false },
      },
      {
        extends: true,
        test: {
          name: "built",
          include: BUILT,
          globalSetup: "tests/support/build.ts",
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
    ],
  },
});
