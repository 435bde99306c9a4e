/** The saves file: the record stores of any number of games, as JSON. `--saves` and the phone's export share it. */
import { unsigned } from "./bytes.ts";
import { FormatError } from "./format-error.ts";
import type { Store } from "./store.ts";
import { decodeText, fromCodes, UTF_8, UTF_16 } from "./text.ts";

declare function atob(base64: string): string;
declare function btoa(binary: string): string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const FORMAT = "candybar-saves";
const VERSION = 1;
const MAX_ID = 2 ** 31 - 1;
const MAX_STORE_NAME = 32;
/** No game's quota holds a larger record, so it is refused before it is decoded. */
const MAX_RECORD_MB = 2;

/** Saves belong to a vendor and a name, so they outlive a version of the game. */
export interface GameSaves {
  readonly vendor: string;
  readonly name: string;
  /** The hash of the .jar or .cart that wrote them, if that is known. It tells a title's builds apart. */
  readonly sha256?: string;
  readonly stores: readonly Store[];
}

/** The saves of this very file, or else the first under its vendor and name. */
export function findSaves(games: readonly GameSaves[], wanted: Omit<GameSaves, "stores">): GameSaves | undefined {
  const named = games.filter(({ vendor, name }) => vendor === wanted.vendor && name === wanted.name);
  return named.find(({ sha256 }) => sha256 === wanted.sha256) ?? named[0];
}

/** `games` has the first of each vendor and name. Any others go in `otherBuilds`, where `sha256` tells them apart. */
export function writeSaves(games: readonly GameSaves[]): Uint8Array {
  const first = new Map<string, unknown>();
  const others: unknown[] = [];
  for (const { vendor, name, sha256, stores } of games) {
    const json = { vendor, name, sha256, stores: storesToJson(stores) };
    const title = JSON.stringify([vendor, name]);
    if (first.has(title)) others.push(json);
    else first.set(title, json);
  }
  const otherBuilds = others.length > 0 ? others : undefined;
  const file = { format: FORMAT, version: VERSION, games: [...first.values()], otherBuilds };
  return new TextEncoder().encode(`${JSON.stringify(file, null, 2)}\n`);
}

/** Checks the whole file, and throws a FormatError that names the first fault. `fileName` is for messages. */
export function readSaves(bytes: Uint8Array, fileName = "The file"): GameSaves[] {
  // Windows tools add a byte order mark, which trim removes, or save as UTF-16.
  const text = decodeText(bytes, bytes[0] >= 0xfe ? UTF_16 : UTF_8).trim();
  if (text === "") throw new FormatError(`${fileName} is empty, so it holds no saves.`);
  let file: Fields = {};
  try {
    file = fields(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) throw new FormatError(`${fileName} is cut short or damaged. Export the saves again.`);
  }
  if (file.format !== FORMAT) throw new FormatError(`${fileName} is not a Candybar saves file.`);
  if (typeof file.version === "number" && file.version > VERSION) {
    throw new FormatError(`${fileName} holds saves of version ${file.version}, and needs a newer Candybar.`);
  }
  try {
    demand(file.version === VERSION, "it has no version");
    const games = list(file.games, "it has no list of games").map(readGame);
    demand(unique(games.map(({ vendor, name }) => JSON.stringify([vendor, name]))), "it has a game twice");
    const all = [...games, ...list(file.otherBuilds ?? [], "its other builds are no list").map(readGame)];
    demand(
      unique(all.map(({ vendor, name, sha256 }) => JSON.stringify([vendor, name, sha256]))),
      "it has a game twice",
    );
    return all;
  } catch (error) {
    throw new FormatError(`${fileName} is damaged: ${(error as Error).message}. Export the saves again.`);
  }
}

/** Stores as plain JSON data, for any file that holds some. */
export function storesToJson(stores: readonly Store[]): unknown[] {
  return stores.map(({ name, nextId, version, modified, records }) => ({
    name,
    nextId,
    version,
    modified,
    records: records.map(([id, data]) => ({ id, data: btoa(fromCodes(unsigned(data))) })),
  }));
}

/** Checks what `storesToJson` made. The FormatError's message is a clause, and `owner` says whose stores they are. */
export function storesFromJson(json: unknown, owner: string): Store[] {
  const stores = list(json, `${owner} has no list of stores`).map((store) => readStore(fields(store), owner));
  demand(unique(stores.map(({ name }) => name)), `${owner} has a store twice`);
  return stores;
}

function readGame(json: unknown): GameSaves {
  const { vendor, name, sha256, stores } = fields(json);
  demand(typeof vendor === "string" && typeof name === "string", "a game has no vendor or no name");
  const saves = { vendor, name, stores: storesFromJson(stores, name) };
  if (sha256 === undefined) return saves;
  demand(typeof sha256 === "string" && /^[\da-f]{64}$/.test(sha256), `${name} has a bad sha256`);
  return { ...saves, sha256 };
}

function readStore({ name, nextId, version, modified, records }: Fields, owner: string): Store {
  demand(
    typeof name === "string" && name !== "" && name.length <= MAX_STORE_NAME,
    `a store of ${owner} has a bad name`,
  );
  const where = `store "${name}" of ${owner}`;
  demand(isWhole(nextId, 1, MAX_ID), `${where} has a bad nextId`);
  demand(isWhole(version, 0, Infinity) && isWhole(modified, -Infinity, Infinity), `${where} has a bad version or date`);
  const read = list(records, `${where} has no list of records`).map((record): [number, Int8Array] => {
    const { id, data } = fields(record);
    demand(isWhole(id, 1, nextId - 1), `${where} has a record with a bad id`);
    const fits = typeof data !== "string" || (data.length / 4) * 3 <= MAX_RECORD_MB << 20;
    demand(fits, `record ${id} in ${where} is over ${MAX_RECORD_MB} MB, which is more than the phone holds`);
    const isBase64 = typeof data === "string" && data.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(data);
    demand(isBase64, `record ${id} in ${where} is not base64`);
    const binary = atob(data);
    return [id, new Int8Array(binary.length).map((_, at) => binary.charCodeAt(at))];
  });
  demand(unique(read.map(([id]) => id)), `${where} has a record twice`);
  return { name, nextId, version, modified, records: read.sort(([a], [b]) => a - b) };
}

type Fields = Readonly<Record<string, unknown>>;

function fields(json: unknown): Fields {
  return Object(json);
}

function list(json: unknown, fault: string): unknown[] {
  demand(Array.isArray(json), fault);
  return json;
}

function isWhole(json: unknown, least: number, most: number): json is number {
  return Number.isSafeInteger(json) && (json as number) >= least && (json as number) <= most;
}

function unique(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

function demand(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new FormatError(fault);
}
