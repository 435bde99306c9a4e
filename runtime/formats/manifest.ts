/** Manifests and JADs: lines of `Name: value`, as untidy as they come. */
import { decodeText, fromCodes, guessText, UTF_8, UTF_16 } from "./text.ts";

/** The main attributes come first. Only a signed archive's digests, which nothing reads, run on this far. */
const MAX_BYTES = 1024 * 1024;

/** The attributes of a manifest or a JAD, in order. Lines that make no sense are passed over. */
export function parseManifest(bytes: Uint8Array): Map<string, string> {
  const head = bytes.subarray(0, MAX_BYTES);
  const raw = fromCodes(head);
  // Without a mark, UTF-16 shows in the zero half of each letter.
  const isUtf16 = /^(\xff\xfe|\xfe\xff|\0?[^\0]\0[^\0]\0)/.test(raw);
  const hasMark = raw.startsWith("\xef\xbb\xbf");
  // Lines are joined before they are decoded, because the jar tool breaks them in the middle of a character.
  const lines: string[] = [];
  let previous = "";
  const whole = isUtf16 ? decodeText(head, head[1] ? UTF_16 : "utf-16le") : raw.slice(hasMark ? 3 : 0);
  for (const line of whole.split(/[\r\n\0]+/)) {
    if (continues(line, previous)) lines[lines.length - 1] += line.slice(1);
    else lines.push(line);
    previous = line;
  }

  const attributes = new Map<string, string>();
  for (const line of lines) {
    const codes = Uint8Array.from(line, (char) => char.charCodeAt(0));
    const text = isUtf16 ? line : hasMark ? decodeText(codes, UTF_8) : guessText(codes);
    const colon = text.indexOf(":");
    const name = text.slice(0, colon).trim();
    if (colon > 0 && name) attributes.set(name, text.slice(colon + 1).trim());
  }
  return attributes;
}

/** A line that starts with a space continues the one before, unless it is plainly an attribute that was indented. */
function continues(line: string, previous: string): boolean {
  const FULL_LINE = 70;
  const wasWrapped = previous.length >= FULL_LINE && line[0] === " ";
  const isIndented = /^\s+(MIDlet|MicroEdition|Candybar)-[\w-]+\s*:/i.test(line);
  const isAttribute = isIndented || (!wasWrapped && /^\s+[A-Za-z]\w*-[\w-]+\s*:\s/.test(line));
  return previous !== "" && /^[ \t]/.test(line) && !isAttribute;
}
