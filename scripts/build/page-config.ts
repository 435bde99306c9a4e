/** What every build of index.html has in common. */
import type { UserConfig } from "vite";
import { BROWSERS, lowerSyntax, MINIFY } from "../../runtime/tools/pack/lower.ts";
import { smallPage } from "../page.ts";

export const PAGE_CONFIG: UserConfig = {
  base: "./",
  publicDir: false,
  plugins: [smallPage()],
  build: {
    // `lowerSyntax` lowers the scripts instead, without the cost of WeakMaps.
    target: "esnext",
    cssTarget: BROWSERS,
    rolldownOptions: {
      plugins: [lowerSyntax("$")],
      checks: { bundlerTimings: false },
      optimization: { inlineConst: { mode: "all" } },
      output: { minify: MINIFY, comments: false },
    },
  },
};
