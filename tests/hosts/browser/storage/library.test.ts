import { expect, test } from "vitest";
import { memoryDatabase } from "../../../../runtime/hosts/browser/storage/database.ts";
import { listLibrary, readGameFile } from "../../../../runtime/hosts/browser/storage/library.ts";
import {
  addToLibrary,
  libraryId,
  rememberPart,
  removeFromLibrary,
} from "../../../../runtime/hosts/browser/storage/library-changes.ts";
import { DATABASE_1 } from "../../../fixtures/storage/database-1.ts";

const SNAKE = { vendor: "Acme", name: "Snake" };
const entry = (name, version = "1") => ({ vendor: "Acme", name, version, icon: null, midlets: [name], parts: [] });

async function frozenDatabase() {
  const database = memoryDatabase();
  await database.write(DATABASE_1);
  return database;
}

test("a library of format 1 still opens, and its ids are those of today", async () => {
  const database = await frozenDatabase();
  expect(await listLibrary(database)).toMatchObject([
    { id: "snake-1bhbjrt", screen: { width: 128 }, parts: ["jvm", "gif"] },
  ]);
  expect(await readGameFile(database, SNAKE)).toMatchObject({ file: Uint8Array.of(80, 75), jad: Uint8Array.of(77) });
  expect(libraryId(SNAKE)).toBe("snake-1bhbjrt");
});

test("games are listed by name, and only a build of its own lets a second file in under a name", async () => {
  const database = await frozenDatabase();
  const add = (game) => addToLibrary(database, game, { file: Uint8Array.of(1) });
  for (const game of [entry("Zed"), entry("apple")]) await add(game);
  expect(await add(entry("Snake", "2"))).toBeUndefined();
  expect((await add({ ...entry("Snake", "3"), build: "b" })).id).not.toBe("snake-1bhbjrt");
  const listed = (await listLibrary(database)).map(({ name, version }) => name + version);
  expect(listed).toEqual(["apple1", "Snake1.2", "Snake3", "Zed1"]);
  expect((await readGameFile(database, SNAKE)).file).toEqual(Uint8Array.of(80, 75));
});

test("names with no Latin letters get ids of their own", () => {
  const [first, second] = ["蛇", "龙"].map((name) => libraryId({ vendor: "", name }));
  expect(first).toMatch(/^game-\w+$/);
  expect(first).not.toBe(second);
});

test("removing a game leaves its saves", async () => {
  const database = await frozenDatabase();
  await removeFromLibrary(database, SNAKE);
  expect(await database.list("")).toEqual([DATABASE_1[0][1]]);
});

test("a missed part is remembered once", async () => {
  const database = await frozenDatabase();
  for (const part of ["jpeg", "jpeg"]) await rememberPart(database, SNAKE, part);
  expect((await listLibrary(database))[0].parts).toEqual(["jvm", "gif", "jpeg"]);
});
