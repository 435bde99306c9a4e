/** What a file is by its name. Forums turn a dot into an underscore, and browsers add the ending of a guessed type. */

export function isJadName(name: string): boolean {
  return /[._]jad( \(\d+\))?(\.txt)?$/i.test(name);
}

export function isJarName(name: string): boolean {
  return /[._]jar( \(\d+\))?(\.zip)?$/i.test(name);
}

/** What macOS puts beside each file of a folder or a ZIP, under the same name. */
export function isResourceFork(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\._)/.test(path);
}

/** A name or an address without its folders, query, endings, letter case, or the " (1)" of a second download. */
export function stemOf(path: string): string {
  return path
    .replace(/\?.*$|^[^?]*[/\\]/g, "")
    .replace(/( \(\d+\))?([._]ja[dr]( \(\d+\))?(\.txt|\.zip)?|\.\w+)$/i, "")
    .toLowerCase();
}
