/** Keeps the core's glyphs in a script of their own. Packed data and code compress 700 bytes better apart. */
import type { Plugin } from "rolldown";
import latin1 from "../../assets/fonts/generated/latin1.ts";

/** A chunk that is made by hand, since a chunk group would stop rolldown from merging the rest of the core. */
export function splitGlyphs(): { plugin: Plugin; fileName: string; code: string } {
  const code = `exports.glyphs=${JSON.stringify(latin1)}`;
  const fileName = "glyphs";
  const plugin: Plugin = {
    name: "candybar:split-glyphs",
    resolveId: (id) => (id === `./${fileName}` ? { id, external: "absolute" } : null),
    load: (id) => (/generated.latin1\.ts$/.test(id) ? `export { glyphs as default } from "./${fileName}";` : null),
  };
  return { plugin, fileName, code };
}
