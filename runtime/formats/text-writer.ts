/** Text to bytes, in the encodings that Java names. */
import { FormatError } from "./format-error.ts";
import { decodeText, findEncoding, LATIN_1, UTF_8, UTF_16, withoutMark } from "./text.ts";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const QUESTION_MARK = 0x3f;
const DOUBLE_BYTE = /^(gb|big5|shift|euc)/;

/** For each legacy encoding that was used, the one or two bytes of each character. */
const tables = new Map<string, Map<string, number>>();

/** Encodes as Java does: a character that the encoding lacks becomes "?", and UTF-16 opens with a byte order mark. */
export function encodeText(text: string, name: string): Uint8Array {
  const encoding = findEncoding(name);
  if (encoding === null) throw new FormatError(`Unknown text encoding: ${name}`);
  if (encoding === UTF_8) return new TextEncoder().encode(text.replace(/\p{Surrogate}/gu, "?"));
  const unmarked = withoutMark(encoding);
  if (unmarked.startsWith(UTF_16)) {
    return encodeUtf16(unmarked !== encoding && text ? `\ufeff${text}` : text, unmarked === "utf-16le");
  }
  if (encoding === LATIN_1) return encodeLatin1(text.replace(/[\u0100-\u{10ffff}]/gu, "?"));
  const table = tables.get(encoding) ?? reverse(encoding);
  tables.set(encoding, table);
  const bytes: number[] = [];
  for (const char of text) {
    const code = table.get(char) ?? QUESTION_MARK;
    if (code > 0xff) bytes.push(code >> 8);
    bytes.push(code);
  }
  return Uint8Array.from(bytes);
}

function encodeLatin1(text: string): Uint8Array {
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

/** The platform encodes only UTF-8, so a table is made by decoding every code, each on a line of its own. */
function reverse(encoding: string): Map<string, number> {
  const codes: number[] = [];
  for (let code = 0x80; code <= 0xff; code++) codes.push(code);
  if (DOUBLE_BYTE.test(encoding)) {
    for (let code = 0x8140; code < 0xff00; code++) if ((code & 0xff) >= 0x40) codes.push(code);
  }
  const NEWLINE = 10;
  // The spaces end a sequence that a code left unfinished.
  const lines = codes.flatMap((code) => (code > 0xff ? [code >> 8, code, 32, NEWLINE] : [code, 32, NEWLINE]));
  const decoded = decodeText(Uint8Array.from(lines), encoding).split("\n");
  const table = new Map<string, number>();
  for (let code = 0; code < 0x80; code++) table.set(String.fromCharCode(code), code);
  codes.forEach((code, i) => {
    const char = decoded[i].slice(0, -1);
    if (char.length === 1 && char !== "\ufffd" && !table.has(char)) table.set(char, code);
  });
  return table;
}
