/** Writes a manifest that `parseManifest` and Java's own tools both read. */
import { FormatError } from "./format-error.ts";
import { UTF_8 } from "./text.ts";
import { encodeText } from "./text-writer.ts";

/** The JAR specification's limit, in bytes. */
const MAX_LINE = 72;

/** The attributes in order, in UTF-8. Throws FormatError for a name or a value that a manifest cannot hold. */
export function writeManifest(attributes: ReadonlyMap<string, string>): Uint8Array {
  let text = "";
  for (const [name, value] of attributes) {
    if (!/^[^\s:\0]+$/.test(name)) throw new FormatError(`"${name}" cannot name an attribute of a manifest.`);
    if (/[\r\n\0]/.test(value)) throw new FormatError(`The value of ${name} must be a single line.`);
    let column = 0;
    for (const char of `${name}: ${value}`) {
      const size = encodeText(char, UTF_8).length;
      if (column + size > MAX_LINE) {
        text += "\r\n ";
        column = 1;
      }
      text += char;
      column += size;
    }
    text += "\r\n";
  }
  return encodeText(text, UTF_8);
}
