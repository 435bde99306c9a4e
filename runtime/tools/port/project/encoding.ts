/** Works out which encoding a project's sources are in. */
import { decodeText, fromCodes, UTF_8 } from "../../../formats/text.ts";

const RUNS = /[\x80-\xff]+/g;

export function isUtf8(bytes: Uint8Array): boolean {
  return !decodeText(bytes, UTF_8).includes("\ufffd") || fromCodes(bytes).includes("\xef\xbf\xbd");
}

/** The likeliest encoding of files that are not UTF-8: a Western, a Russian, a Chinese or a Japanese one. */
export function guessEncoding(files: readonly Uint8Array[]): string {
  const runs = files.flatMap((bytes) => fromCodes(bytes).match(RUNS) ?? []);
  const total = runs.join("").length;
  // Accents stand alone among ASCII letters, where the other scripts make runs of high bytes.
  if (runs.filter(({ length }) => length > 2).join("").length < total / 4) return "windows-1252";
  const share = (encoding: string, letters: RegExp): number => {
    const text = files.map((bytes) => decodeText(bytes, encoding)).join("");
    const faults = text.match(/\ufffd/g)?.length ?? 0;
    return ((text.match(letters)?.length ?? 0) - 10 * faults) / (text.match(/[\x80-\uffff]/g)?.length ?? 1);
  };
  // Japanese is rich in kana, Russian has words of an odd length, and nearly any pair of high bytes is a Chinese sign.
  if (share("shift_jis", /[\u3040-\u30ff]/g) > 0.25) return "shift_jis";
  const isRussian =
    runs.filter((run) => /^[\xc0-\xff\xa8][\xe0-\xff\xb8]+$|^[\xc0-\xdf\xa8]{5,}$/.test(run)).length >
    runs.length * 0.6;
  return !isRussian && share("gbk", /[\u3000-\u9fff\uff00-\uffef]/g) > 0.8 ? "gbk" : "windows-1251";
}
