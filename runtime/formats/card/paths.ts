/** Paths on a memory card: names joined by "/", with none at either end. The card's top folder is "". */

export const MAX_PATH = 255;

/** Whether FAT would take this as the name of one file or folder. */
export function isName(name: string): boolean {
  return !/^\.{0,2}$|[\\/:*?"<>|\p{Cc}\p{Cs}]/u.test(name);
}

export function isPath(path: string): boolean {
  return path.length <= MAX_PATH && path.split("/").every(isName);
}

export function joinPath(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
