/** Finds the image decoders, sound readers and glyph sets that a game's files call for. In doubt, a part is loaded. */
import { u16be, u16le, u32be, u32le } from "./bytes.ts";
import { imageFormat } from "./image/decode.ts";
import { hasTag } from "./sound/tag.ts";
import { decodeText, fromCodes, guessText, UTF_8, UTF_16 } from "./text.ts";

const EXTENDED = "glyphs-extended";
const CJK = "glyphs-cjk";

/** The characters that each glyph part holds. A test keeps this equal to the rasteriser's own table. */
const GLYPHS: [part: string, characters: RegExp][] = [
  [EXTENDED, /[\u0100-\u052f\u1e00-\u27bf]/],
  [CJK, /[\u3000-\u9fff\uff00-\uffef]/],
];

/** Constants of a class that point to files or text which cannot be recognised by their bytes. */
const HINTS: [parts: string[], constant: RegExp][] = [
  [["jpeg"], /\.jpe?g$/i],
  [["gif"], /\.gif$/i],
  [["bmp"], /\.bmp$/i],
  [["smaf"], /\.mmf$|smaf/i],
  [["imelody"], /\.imy$|imelody/i],
  [[CJK, EXTENDED], /^(gbk|gb-?2312|gb18030|big5|s(hift.)?jis|euc.\w+)$/i],
  [[EXTENDED], /^((cp|windows)-?125[013-8]|koi8.\w|iso.?8859.([2-9]|1\d))$/i],
];

/** Enough UTF-8 in a row that it is no accident of binary data: three characters of three bytes, or four of two. */
const UTF_8_RUN = /(?:[\xe1-\xef][\x80-\xbf]{2}){3}|(?:[\xc4-\xd4][\x80-\xbf]){4}/g;

/** So much of a file is enough to tell its language, and keeps a huge one from filling the heap. */
const MAX_TEXT_BYTES = 4 * 1024 * 1024;

const CLASS_MAGIC = 0xcafebabe;
const UTF8_CONSTANT = 1;
/** The size of each other kind of constant, by tag. Those of 8 bytes take two slots. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4];

/** The names of the parts that these files need, sorted. `onConstant` hears every string of every class on the way. */
export function scanParts(
  files: Iterable<readonly [name: string, bytes: Uint8Array]>,
  onConstant?: (text: string) => void,
): string[] {
  const parts = new Set<string>();
  const noteText = (text: string): void => {
    for (const [part, characters] of GLYPHS) if (!parts.has(part) && characters.test(text)) parts.add(part);
  };
  for (const [name, bytes] of files) {
    if (u32be(bytes, 0) === CLASS_MAGIC) {
      for (const constant of classStrings(bytes)) {
        noteText(constant);
        onConstant?.(constant);
        for (const [hinted, pattern] of HINTS) if (pattern.test(constant)) for (const part of hinted) parts.add(part);
      }
    } else if (!isMedia(bytes)) {
      const head = bytes.subarray(0, MAX_TEXT_BYTES);
      noteText(name.endsWith(".js") ? resolveEscapes(decodeText(head, UTF_8)) : textIn(head));
    }
    for (const format of [...imagesIn(bytes), ...soundsIn(bytes)]) parts.add(format);
  }
  return [...parts].sort();
}

/** Pixels and samples can look like UTF-8 by chance. A text may open with "BM" too, but has no zero in its header. */
function isMedia(bytes: Uint8Array): boolean {
  const format = imageFormat(bytes);
  return format === "bmp"
    ? bytes[15] === 0
    : format !== null || /^(RIFF|MThd|MMMD|#!AM)/.test(fromCodes(bytes.subarray(0, 4)));
}

/** The strings in a class file's constant pool, as far as it can be read. */
function* classStrings(bytes: Uint8Array): Generator<string> {
  for (let at = 10, left = u16be(bytes, 8) - 1; left > 0 && at < bytes.length; left--) {
    const tag = bytes[at++];
    const size = tag === UTF8_CONSTANT ? 2 + u16be(bytes, at) : CONSTANT_SIZES[tag];
    if (!size) return;
    if (tag === UTF8_CONSTANT) {
      const text = bytes.subarray(at + 2, at + size);
      yield text.some((byte) => byte > 0x7f) ? decodeText(text, UTF_8) : fromCodes(text);
    } else if (size === 8) {
      left--;
    }
    at += size;
  }
}

/** All of a text file, in whatever encoding it seems to have, or the stretches of UTF-8 in a binary one. */
function textIn(bytes: Uint8Array): string {
  const raw = fromCodes(bytes);
  if (/^(\xff\xfe|\xfe\xff)/.test(raw)) return decodeText(bytes, UTF_16);
  const isText = !bytes.some((byte) => byte < 9);
  if (isText) return resolveEscapes(guessText(bytes));
  const runs = raw.match(UTF_8_RUN)?.join("") ?? "";
  return decodeText(
    Uint8Array.from(runs, (char) => char.charCodeAt(0)),
    UTF_8,
  );
}

/** Scripts and Java's property files may spell a character as an escape. */
function resolveEscapes(text: string): string {
  return text.replace(/\\u\{?([\da-f]{3,4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The formats of the images that start anywhere in a file, since games pack many into one. */
function imagesIn(bytes: Uint8Array): Set<string> {
  const found = new Set<string>();
  for (let at = 0; at < bytes.length; at++) {
    const first = bytes[at];
    if (first !== 0xff && first !== 0x47 && first !== 0x42) continue;
    const format = imageFormat(bytes, at);
    // The signatures are short, so a little more of each header is checked.
    const isImage =
      (format === "jpeg" && (at === 0 || bytes[at + 3] === 0xdb || bytes[at + 3] >> 4 === 0xe)) ||
      (format === "gif" && bytes[at + 5] === 0x61) ||
      (format === "bmp" && u32le(bytes, at + 14) <= 124 && [22, 26].some((planes) => u16le(bytes, at + planes) === 1));
    if (isImage) found.add(format);
  }
  return found;
}

/** The rare formats of the sounds that start anywhere in a file. */
function soundsIn(bytes: Uint8Array): Set<string> {
  const found = new Set<string>();
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === 0x4d && hasTag(bytes, "MMMD", at) && hasTag(bytes, "CNTI", at + 8)) found.add("smaf");
    if (bytes[at] === 0x3a && (hasTag(bytes, ":IME", at) || hasTag(bytes, ":ime", at))) found.add("imelody");
  }
  return found;
}
