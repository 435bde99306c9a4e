/** Packs the installed package into an npm tarball. `npm pack` would try to build it, and has no source to do so. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";

const BLOCK = 512;

export function packageTarball(root: string): Uint8Array {
  const { scripts: _needsSource, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const under = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) => `${folder}/${path}`);
  const paths = ["LICENSE", "README.md", ...manifest.files.flatMap(under)]
    .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile())
    .sort();
  const entries = paths.map((path) => tarEntry(path.replaceAll("\\", "/"), readFileSync(join(root, path))));
  const packageJson = tarEntry("package.json", Buffer.from(JSON.stringify(manifest, null, 2)));
  return gzipSync(Buffer.concat([packageJson, ...entries, Buffer.alloc(2 * BLOCK)]));
}

/** A ustar header, and the contents padded to whole blocks. */
function tarEntry(path: string, contents: Buffer): Buffer {
  const entry = Buffer.alloc(BLOCK + Math.ceil(contents.length / BLOCK) * BLOCK);
  const octal = (value: number, digits: number): string => value.toString(8).padStart(digits, "0");
  const at = { name: 0, mode: 100, size: 124, time: 136, checksum: 148, type: 156, magic: 257, folder: 345 };
  entry.write(posix.basename(path), at.name);
  entry.write(octal(0o644, 7), at.mode);
  entry.write(octal(contents.length, 11), at.size);
  entry.write(octal(0, 11), at.time);
  entry.write(" ".repeat(8), at.checksum);
  entry.write("0", at.type);
  entry.write("ustar\x0000", at.magic);
  entry.write(posix.dirname(`package/${path}`), at.folder);
  const sum = entry.subarray(0, BLOCK).reduce((total, byte) => total + byte);
  entry.write(`${octal(sum, 6)}\0`, at.checksum);
  contents.copy(entry, BLOCK);
  return entry;
}
