/** The backup file: a plain ZIP of the games' own files, a saves file, and an index of all the rest. */

import type { AnyZip } from "../../formats/any-zip.ts";
import { FormatError } from "../../formats/format-error.ts";
import { decodeText, UTF_8 } from "../../formats/text.ts";
import { type Belonging, isBelongingKind } from "../../hosts/browser/storage/belongings.ts";
import type { Identity } from "../../hosts/browser/storage/identity.ts";
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { MAX_SCREEN_SIDE } from "../../kernel/setup.ts";

export const BACKUP_INDEX = "candybar-backup.json";
export const BACKUP_SAVES = "saves.json";

const FORMAT = "candybar-backup";
const VERSION = 1;
const FASTEST = 4;
/** In a belonging's value, `{"$Uint8Array": "data/7"}` stands for the bytes of that entry. */
const BYTES = { $Uint8Array: Uint8Array, $Int8Array: Int8Array };

export interface BackedGame extends Identity, Pick<LibraryEntry, "id" | "title" | "fileName" | "screen"> {
  /** The paths of entries. */
  readonly file: string;
  readonly jad?: string;
}

/** Games are known by their ids in the browser that made the backup. */
export interface BackupIndex {
  readonly games: readonly BackedGame[];
  readonly options: Readonly<Record<string, GameOptions>>;
  readonly recent: readonly string[];
  readonly settings: object;
  /** Their values have been through `packValue`. */
  readonly belongings: readonly (Belonging & { readonly value: unknown })[];
}

export function writeIndex(index: BackupIndex): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, version: VERSION, ...index }, null, 1));
}

/** A value as JSON. `store` puts bytes into the archive, and returns their path. */
export function packValue(value: unknown, store: (bytes: Uint8Array) => string): unknown {
  const replace = (_: string, part: unknown): unknown => {
    for (const [tag, Kind] of Object.entries(BYTES))
      if (part instanceof Kind) return { [tag]: store(new Uint8Array(part.buffer, part.byteOffset, part.length)) };
    return part;
  };
  return JSON.parse(JSON.stringify(value, replace));
}

export function unpackValue(json: unknown, archive: AnyZip): unknown {
  return JSON.parse(JSON.stringify(json), (_, part) => {
    for (const [tag, Kind] of Object.entries(BYTES))
      if (typeof part?.[tag] === "string") return new Kind(entryOf(archive, part[tag]));
    return part;
  });
}

export function entryOf(archive: AnyZip, path: string): Uint8Array {
  if (!archive.directory.has(path)) throw new FormatError(`The backup lacks ${path}.`);
  if (archive.faultOf(path)) throw new FormatError(`${path} is damaged in the backup.`);
  return archive.entry(path) as Uint8Array;
}

type Fields = Readonly<Record<string, unknown>>;

/** Throws a FormatError that names the first fault. An option that makes no sense is left out. */
export function readIndex(archive: AnyZip, fileName: string): BackupIndex {
  const damaged = (why: string): never => {
    throw new FormatError(`${fileName} is damaged: ${why}. Make the backup again.`);
  };
  const text = decodeText(entryOf(archive, BACKUP_INDEX), UTF_8);
  let file: Fields;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return damaged("its index is cut short");
  }
  if (file.format !== FORMAT) throw new FormatError(`${fileName} is not a Candybar backup.`);
  if (Number(file.version) > VERSION)
    throw new FormatError(`${fileName} is a backup of version ${file.version}, and needs a newer Candybar.`);
  const list = (name: string): unknown[] => (Array.isArray(file[name]) ? file[name] : damaged(`it has no ${name}`));
  const required = (json: unknown): string => textOf(json) ?? damaged("its index has a gap");
  const games = list("games").map((json): BackedGame => {
    const game: Fields = Object(json);
    const [id, vendor, name, path] = [game.id, game.vendor, game.name, game.file].map(required);
    const [build, title, fileName, jad] = [game.build, game.title, game.fileName, game.jad].map(textOf);
    return { id, vendor, name, build, title, fileName, screen: sizeOf(game.screen), file: path, jad };
  });
  const belongings = list("belongings").map((json) => {
    const { kind, id, rest, value }: Fields = Object(json);
    if (!isBelongingKind(required(kind)) || !Array.isArray(rest) || value === undefined) damaged("its index has a gap");
    return { kind: required(kind), id: required(id), rest: rest as unknown[], value };
  });
  const options = Object.entries(Object(file.options)).map(([id, json]) => [id, optionsOf(Object(json))]);
  const recent = list("recent").map(required);
  return { games, options: Object.fromEntries(options), recent, settings: Object(file.settings), belongings };
}

function textOf(json: unknown): string | undefined {
  return typeof json === "string" ? json : undefined;
}

function sizeOf(json: unknown): GameOptions["screen"] {
  const { width, height } = Object(json);
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SCREEN_SIDE;
  return isSide(width) && isSide(height) ? { width, height } : undefined;
}

function optionsOf(json: Fields): GameOptions {
  const [handset, encoding, keys, locale] = [json.handset, json.encoding, json.keys, json.locale].map(textOf);
  const speed = typeof json.speed === "number" && json.speed > 0 && json.speed <= FASTEST ? json.speed : undefined;
  const properties = Object.entries(Object(json.systemProperties)).filter(([, value]) => typeof value === "string");
  const systemProperties =
    properties.length > 0 ? (Object.fromEntries(properties) as Record<string, string>) : undefined;
  return { handset, screen: sizeOf(json.screen), speed, encoding, keys, locale, systemProperties };
}
