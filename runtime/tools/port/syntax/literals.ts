/** The values of Java's literals. */

const ESCAPES: Readonly<Record<string, string>> = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r" };

/** Java reads `\uXXXX` before anything else, wherever it stands. Line ends become "\n". */
export function normalize(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\\\\|\\u+([\da-fA-F]{4})/g, (all, hex?: string) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : all,
    )
    .replaceAll("\x1a", " ");
}

/** The text between the quotes of a string or a character. */
export function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\([0-3][0-7]{2}|[0-7]{1,2}|.)/g, (_, code: string) =>
      /\d/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/** A whole number as JavaScript writes it: in the same base, and with no suffix. */
export function integerText(literal: string): string {
  return literal.replace(/l$/i, "").replace(/^0+(?=\d)/, /^0+[0-7]l?$/i.test(literal) ? "" : "0o");
}

export function floatingValue(literal: string): number {
  const digits = literal.replace(/[fd]$/i, "");
  return /f$/i.test(literal) ? Math.fround(Number(digits)) : Number(digits);
}
