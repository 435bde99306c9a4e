/** Siemens' view of the memory card, where `a:` is the card and a folder comes and goes with the files in it. */
import { u16be, unsigned } from "../../formats/bytes.ts";
import type { Card } from "../../formats/card/card.ts";
import type { Entry } from "../../formats/card/entry.ts";
import { folderOf } from "../../formats/card/paths.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { OWN_STORE, shelf } from "../../midp/rms/shelf.ts";
import { work } from "../../raster/work.ts";
import { drive } from "../files/drive/drive.ts";
import { DRIVE } from "./paths.ts";

/** Where these files were before there was a card. See docs/files.md. */
const OLD_STORE = `${OWN_STORE}Siemens files 1`;

export function mounted(): Card {
  const { card } = drive();
  const old = shelf().stores.get(OLD_STORE);
  if (!old) return card;
  for (const [id, record] of old.records) if (adopt(card, record)) old.records.delete(id);
  if (old.records.size === 0) shelf().delete(old);
  return card;
}

/** A full path such as `a:\x\y`, as the card spells it. */
export function onCard(path: string): string {
  return path.slice(DRIVE.length + 1).replace(/\\/g, "/");
}

export function findFile(path: string): Entry | undefined {
  const entry = mounted().find(onCard(path));
  return entry?.isFolder ? undefined : entry;
}

/** Null if there is no such file. */
export function readFile(path: string): Int8Array | null {
  const file = findFile(path);
  work.done += file?.size ?? 0;
  return file ? mounted().content(file) : null;
}

/** Makes or replaces a file. Throws IOException if there is no room. */
export function writeFile(path: string, content: Int8Array): void {
  work.done += content.length;
  mounted().store(prepare(path), content);
}

/** The path on the card, with the folders that lead to it made. */
export function prepare(path: string): string {
  mounted().createFolders(folderOf(onCard(path)));
  return onCard(path);
}

/** Deletes the folders that held nothing but a file which has gone. */
export function prune({ path }: Entry): void {
  const card = mounted();
  const folder = card.find(folderOf(path));
  if (!folder?.path || card.list(folder).length > 0) return;
  card.delete(folder);
  prune(folder);
}

/** False if the card cannot take the file, which then stays where it is. */
function adopt(card: Card, record: Int8Array): boolean {
  const bytes = unsigned(record);
  const end = Math.min(2 + 2 * u16be(bytes, 0), bytes.length);
  let name = "";
  for (let at = 2; at < end; at += 2) name += String.fromCharCode(u16be(bytes, at));
  const path = onCard(name);
  if (card.find(path)) return false;
  try {
    card.createFolders(folderOf(path));
    card.store(path, record.subarray(end));
    return true;
  } catch (error) {
    if (error instanceof IOException) return false;
    throw error;
  }
}
