/** Archives and damage, for the tests of the parsers. */
import fc from "fast-check";
import { zipSync } from "fflate";
import { FormatError } from "../../runtime/formats/format-error.ts";

export const MANIFEST = "MIDlet-Name: Snake\nMIDlet-Vendor: Example\nMIDlet-Version: 1.2\nMIDlet-1: Snake, , a.Main\n";

export const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
export const latin1 = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
export const textOf = (bytes) => bytes && new TextDecoder().decode(bytes);

/** A ZIP of exactly these files. */
export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries), { level, mtime: new Date(2005, 5, 1) });
}

/** A small suite, with these files added or replaced. */
export function jarOf(files = {}, manifest = MANIFEST) {
  return zipOf({ "META-INF/MANIFEST.MF": manifest, "a/Main.class": "class", ...files });
}

/** Copies of `original` with a few bytes changed, and sometimes cut short. */
export function mutantsOf(original) {
  const place = fc.noBias(fc.nat(original.length - 1));
  const value = fc.oneof(fc.noBias(fc.nat(255)), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff));
  const edits = fc.array(fc.tuple(place, value), { maxLength: 6 });
  return fc.tuple(edits, fc.option(place, { freq: 2 })).map(([changes, cut]) => {
    const bytes = Uint8Array.from(original);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes.subarray(0, cut ?? bytes.length);
  });
}

/** Lets a FormatError pass, and nothing else. */
export function unlessRefused(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
}
