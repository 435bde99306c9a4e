/** Bytes to text, in the encodings that Java names. `text-writer.ts` goes the other way. */
import { FormatError } from "./format-error.ts";

/** Workers, pages and Node all have it, though this layer compiles without their types. */
declare const TextDecoder: new (
  label: string,
  options?: { ignoreBOM?: boolean },
) => { encoding: string; decode(bytes: Uint8Array): string };

export const LATIN_1 = "iso-8859-1";
export const ASCII = "us-ascii";
export const UTF_8 = "utf-8";
/** Big-endian, unless a byte order mark says otherwise. */
export const UTF_16 = "utf-16";
/** Java's UnicodeLittle: little-endian, unless a byte order mark says otherwise. */
export const UTF_16_LITTLE = "unicodelittle";

/** Java's spellings, and the names that mean something else on the web. */
const ALIASES: [RegExp, string][] = [
  [/^((iso-?)?8859-1|latin-?1|iso88591)$/, LATIN_1],
  [/^(us-)?ascii$/, ASCII],
  [/^(utf-?16|unicode(big)?)$/, UTF_16],
  [/^(utf-?16-?be|unicodebigunmarked)$/, "utf-16be"],
  [/^(utf-?16-?le|unicodelittleunmarked)$/, "utf-16le"],
  [/^unicodelittle$/, UTF_16_LITTLE],
  [/^(cp|ms)-?936$|^euc-cn$/, "gbk"],
];

/** The usual name of an encoding, in lower case, or null if it is unknown. */
export function findEncoding(name: string): string | null {
  const label = name.trim().toLowerCase().replace(/_/g, "-");
  try {
    return (
      ALIASES.find(([pattern]) => pattern.test(label))?.[1] ??
      new TextDecoder(label.replace(/^shift-/, "shift_").replace(/^(cp|win)-?(?=125)/, "windows-")).encoding
    );
  } catch {
    return null;
  }
}

/** Decodes as Java does: what is malformed becomes U+FFFD, and a UTF-8 byte order mark is kept. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = findEncoding(name);
  if (encoding === null) throw new FormatError(`Unknown text encoding: ${name}`);
  if (encoding === LATIN_1) return fromCodes(bytes);
  if (encoding === ASCII) return fromCodes(bytes).replace(/[\x80-\xff]/g, "\ufffd");
  const unmarked = withoutMark(encoding, bytes);
  if (unmarked !== encoding) return new TextDecoder(unmarked).decode(bytes);
  // Node 20 decodes windows-1252 as ISO-8859-1. windows-1254 has the missing punctuation in the same places.
  if (encoding === "windows-1252") {
    const punctuation = (char: string): string => decodeText(Uint8Array.of(char.charCodeAt(0)), "windows-1254");
    return fromCodes(bytes).replace(/[\x80-\x9f]/g, (c) => ({ "\x8e": "Ž", "\x9e": "ž" })[c] ?? punctuation(c));
  }
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** The encoding of what follows the byte order mark, for text that opens with `bytes`. Most encodings have no mark. */
export function withoutMark(encoding: string, bytes: ArrayLike<number> = []): string {
  if (encoding !== UTF_16 && encoding !== UTF_16_LITTLE) return encoding;
  const mark = (bytes[0] << 8) | bytes[1];
  return mark === 0xfffe || (mark !== 0xfeff && encoding === UTF_16_LITTLE) ? "utf-16le" : "utf-16be";
}

/** A string with these character codes. */
export function fromCodes(codes: Uint8Array | Uint16Array): string {
  const MAX_ARGUMENTS = 8192;
  let text = "";
  for (let at = 0; at < codes.length; at += MAX_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(at, at + MAX_ARGUMENTS));
  }
  return text;
}

/** Decodes a name or a manifest line that should be UTF-8, and may be Western, Russian or Chinese legacy text. */
export function guessText(bytes: Uint8Array): string {
  const raw = fromCodes(bytes);
  if (!/[\x80-\xff]/.test(raw)) return raw;
  const utf8 = decodeText(bytes, UTF_8);
  // Malformed bytes become U+FFFD, which a text that was garbled before it was saved may also spell out.
  if (!utf8.includes("\ufffd") || raw.includes("\xef\xbf\xbd")) return utf8;
  // Accents stand alone among ASCII letters, while Russian and Chinese words are runs of high bytes.
  if (!/[\x80-\xff]{3}/.test(raw)) return decodeText(bytes, "windows-1252");
  // In windows-1251 these would be rare signs, or a capital in the middle of a word.
  const unlikeRussian = /[\xa1-\xa7\xac\xaf-\xb7\xbc-\xbe]|[\xe0-\xff][\xc0-\xdf]/.test(raw);
  const inPairs = !/[\x80-\xff]/.test(raw.replace(/[\xa1-\xfe]{2}/g, ""));
  return decodeText(bytes, unlikeRussian && inPairs ? "gbk" : "windows-1251");
}
