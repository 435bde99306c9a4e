/** Writes assets/fonts/generated from the source fonts. assets/fonts/README.md says how to get them. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BOLD, type GlyphBlock, MONOSPACE, PLAIN } from "../../runtime/raster/glyph-sets.ts";
import { packBlocks } from "./pack.ts";
import { readPcf } from "./pcf.ts";
import type { SourceFont } from "./source-font.ts";

const root = process.argv[2] ?? "/";
const x11 = (name: string): SourceFont =>
  readPcf(gunzipSync(readFileSync(join(root, "usr/share/fonts/X11", `${name}.pcf.gz`))));
const only = (font: SourceFont, wanted: (code: number) => boolean): SourceFont =>
  new Map([...font].filter(([code]) => wanted(code)));
const isAscii = (code: number): boolean => code >= 32 && code < 127;
const isLatin1 = (code: number): boolean => isAscii(code) || (code >= 160 && code < 256);

function write(name: string, blocks: GlyphBlock[]): void {
  const lines = blocks.map((block) => `  ${JSON.stringify(block)},\n`).join("");
  writeFileSync(
    new URL(`../../assets/fonts/generated/${name}.ts`, import.meta.url),
    `/** Written by scripts/fonts. The fonts' licences are in the folder above. */\nexport default [\n${lines}] as [number, number, number, string][];\n`,
  );
}

write(
  "latin1",
  [
    ["10", "6x10"],
    ["12", "7x13"],
    ["14", "8x13"],
  ].flatMap(([n, mono], size) => [
    ...packBlocks(PLAIN, 1 << size, only(x11(`75dpi/helvR${n}`), isLatin1)),
    ...packBlocks(BOLD, 1 << size, only(x11(`75dpi/helvB${n}`), isAscii)),
    ...packBlocks(MONOSPACE, 1 << size, only(x11(`misc/${mono}`), isAscii)),
  ]),
);
