import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FACTS_VERSION } from "../../../runtime/formats/facts.ts";
import { memoryDatabase } from "../../../runtime/hosts/browser/storage/database.ts";
import { listLibrary, readGameFile } from "../../../runtime/hosts/browser/storage/library.ts";
import { amendEntry } from "../../../runtime/hosts/browser/storage/library-changes.ts";
import { loadOptions, storeOptions, storeRecent } from "../../../runtime/hosts/browser/storage/options.ts";
import { RecordKeeper } from "../../../runtime/hosts/browser/storage/records.ts";
import { hasSaves, replaceSaves } from "../../../runtime/hosts/browser/storage/saves.ts";
import { applyUpdate, buildName, buildsOf, findUpdates, removeBuild } from "../../../runtime/player/library/builds.ts";
import { fitGame, withFacts } from "../../../runtime/player/library/fit.ts";
import { Intake } from "../../../runtime/player/library/intake.ts";
import { lackedApis } from "../../../runtime/player/library/lacks.ts";
import { placeSaves } from "../../../runtime/player/library/place-saves.ts";
import { compareVersions } from "../../../runtime/player/library/ranking.ts";
import { build } from "../../support/collection.ts";

vi.mock("virtual:candybar/apis", () => ({
  apis: [{ name: "3d", title: "3D", needs: [], names: ["javax.microedition.m3g.Graphics3D"] }],
}));

const STORES = [{ name: "top", nextId: 2, version: 1, modified: 0, records: [[1, Int8Array.of(7)]] }];
let storage = emptyStorage();

function emptyStorage() {
  const database = memoryDatabase();
  return { database, keeper: new RecordKeeper(database, () => {}) };
}

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  storage = emptyStorage();
});
afterEach(() => vi.unstubAllGlobals());

const arrival = ({ name, buffer }, more = {}) => ({ fileName: name, bytes: new Uint8Array(buffer), ...more });
const openIntake = () => Intake.open(storage, { games: [] });
const add = async (file, more) =>
  withFacts(storage.database, (await (await openIntake()).add(arrival(file, more))).entry);
const save = (game) => replaceSaves(storage.database, storage.keeper, [{ ...game, sha256: undefined, stores: STORES }]);
const saved = (game) => hasSaves(storage.database, storage.keeper, game);

test("whatever is added, updated and removed, each other file is kept whole and once", async () => {
  const files = ["1.0", "1.1", "2"].flatMap((version) =>
    ["6100", "c65"].map((phone) => build(`r_${phone}.jar`, { version })),
  );
  const steps = fc.array(
    fc.tuple(fc.constantFrom("add", "add", "update", "remove", "keep"), fc.nat(files.length - 1)),
    { size: "medium", maxLength: 14 },
  );
  const property = fc.asyncProperty(steps, async (list) => {
    storage = emptyStorage();
    const { database } = storage;
    const wanted = new Map();
    for (const [step, index] of list) {
      const entries = await listLibrary(database);
      const entry = entries[index % entries.length];
      if (step === "add") {
        wanted.set((await add(files[index])).sha256, files[index]);
      } else if (entry && step === "update") {
        for (const update of await findUpdates(storage, await buildsOf(database, entry))) {
          await applyUpdate(database, update);
          wanted.delete(update.old.sha256);
        }
      } else if (entry) {
        await removeBuild(storage, entry, step === "keep");
        wanted.delete(entry.sha256);
      }
    }
    const entries = await listLibrary(database);
    expect(entries.map(({ sha256 }) => sha256).sort()).toEqual([...wanted.keys()].sort());
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    for (const entry of entries)
      expect(wanted.get(entry.sha256).buffer.equals((await readGameFile(database, entry)).file)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("two tabs that add builds of a title at the same moment keep both", async () => {
  const tabs = [await openIntake(), await openIntake()];
  await Promise.all(tabs.map((tab, index) => tab.add(arrival(build(`${index}.jar`)))));
  expect((await listLibrary(storage.database)).map(({ fileName }) => fileName).sort()).toEqual(["0.jar", "1.jar"]);
});

test("the best build is the largest in colour, then the one played last, and never one that failed", async () => {
  const [small, large] = [
    await add(build("r_6100.jar")),
    await add(build("r_n73.jar")),
    await add(build("r_3410.jar")),
  ];
  const ranked = async () => (await buildsOf(storage.database, small)).map(buildName);
  expect(await ranked()).toEqual(["Nokia N73, 240x320", "Nokia 6100, 128x128", "Nokia 3410, 96x65"]);
  storeRecent([small.id, large.id]);
  expect((await ranked())[0]).toBe("Nokia 6100, 128x128");
  await amendEntry(storage.database, small, () => ({ failed: true }));
  expect(await ranked()).toEqual(["Nokia N73, 240x320", "Nokia 3410, 96x65", "Nokia 6100, 128x128"]);
});

test.each([
  ["1.10", "1.9", 1],
  ["1.0.0", "1.0", 0],
  ["01.02", "1.2.1", -1],
  ["beta", "0.1", -1],
])("version %s against %s is %i", (a, b, sign) => {
  expect(Math.sign(compareVersions(a, b))).toBe(sign);
});

test("an update keeps the address, saves, options and name, and drops the states", async () => {
  const old = await add(build("r_6100.jar"));
  await save(old);
  storeOptions(old.id, { speed: 2 });
  await amendEntry(storage.database, old, () => ({ title: "REPORTER" }));
  await storage.database.write([
    [`state["${old.id}",1]`, {}],
    [`files["${old.id}"]`, {}],
  ]);
  await add(build("r_n73.jar", { version: "3.0" }));
  await add(build("r2_6100.jar", { version: "1.1" }));
  const updates = await findUpdates(storage, await buildsOf(storage.database, old));
  expect(updates.map(({ next }) => next.fileName)).toEqual(["r2_6100.jar"]);
  const updated = await applyUpdate(storage.database, updates[0]);
  expect(updated).toMatchObject({ id: old.id, version: "1.1", title: "REPORTER" });
  expect([await saved(updated), loadOptions(updated.id)]).toEqual([true, { speed: 2 }]);
  expect([await storage.database.keys("state"), await storage.database.keys("files")]).toEqual([
    [],
    [`files["${old.id}"]`],
  ]);
});

test("a newer version that has saves of its own is no update", async () => {
  const old = await add(build("a.jar"));
  await save(await add(build("b.jar", { version: "2" })));
  expect(await findUpdates(storage, await buildsOf(storage.database, old))).toEqual([]);
});

test("a removed game's options go, and its kept saves wait for the same file or for consent", async () => {
  const first = await add(build("a.jar"));
  await save(first);
  storeOptions(first.id, { screen: { width: 96, height: 65 } });
  await removeBuild(storage, first, true);
  const other = await add(build("b.jar"));
  expect([await saved(other), loadOptions(other.id)]).toEqual([false, {}]);
  const again = await add(build("a.jar"));
  expect([await saved(again), loadOptions(again.id)]).toEqual([true, {}]);
  await removeBuild(storage, again, true);
  expect(await saved(await add(build("c.jar"), { mayInherit: async () => true }))).toBe(true);
});

test("options that the first release left for a removed game are not the next build's", async () => {
  localStorage.setItem("candybar-settings", '{"games":{"reporter-1fqdey9":{"screen":{"width":128,"height":128}}}}');
  expect(loadOptions("reporter-1fqdey9")).toEqual({ screen: { width: 128, height: 128 } });
  const { id } = await add(build("a.jar"));
  expect([id, loadOptions(id)]).toEqual(["reporter-1fqdey9", {}]);
});

test("an entry of the first release gains facts, APIs and a hash, and keeps its guessed size", async () => {
  const { buffer } = build("a.jar");
  const entry = {
    vendor: "Tests",
    name: "Reporter",
    version: "1.0",
    icon: null,
    midlets: ["First"],
    format: 1,
    id: "reporter-1fqdey9",
  };
  const old = { ...entry, parts: ["jvm", "gif"], screen: { width: 240, height: 320 } };
  await storage.database.write([
    ['game["Tests","Reporter"]', old],
    ['file["Tests","Reporter"]', { format: 1, file: new Uint8Array(buffer) }],
  ]);
  const { setup, parts } = await fitGame(storage.database, old, {});
  expect([setup.width, setup.height]).toEqual([240, 320]);
  expect(parts).toEqual(expect.arrayContaining(["jvm", "jvm-3d", "gif"]));
  expect((await listLibrary(storage.database))[0].facts.version).toBe(FACTS_VERSION);
  expect((await (await openIntake()).add(arrival(build("a.jar")))).isNew).toBe(false);
});

test("a file of a large collection gets its facts when its title is first wanted", async () => {
  const { entry } = await (await Intake.open(storage, { games: [] }, 500)).add(arrival(build("r_c65.jar")));
  expect(entry.facts).toBeUndefined();
  expect((await buildsOf(storage.database, entry)).map(buildName)).toEqual(["Siemens C65, 130x130"]);
});

test("facts of an older scanner are found again", async () => {
  const entry = await add(build("a.jar"));
  await amendEntry(storage.database, entry, () => ({ facts: { version: FACTS_VERSION - 1, names: [], parts: [] } }));
  expect((await fitGame(storage.database, entry, {})).parts).toContain("jvm-3d");
});

test("only an API that the phone lacks is named", async () => {
  expect(lackedApis(await add(build("a.jar")))).toEqual([]);
  expect(lackedApis(await add(build("b.jar", { name: "Asker", main: "Asker" })))).toEqual(["location (JSR 179)"]);
});

test("imported saves go to the file that wrote them, or wait for it", async () => {
  const [small, large] = [await add(build("r_6100.jar")), await add(build("r_n73.jar"))];
  const from = (sha256) => ({ vendor: "Tests", name: "Reporter", sha256, stores: STORES });
  const places = (saves, how = {}) => placeSaves(saves, [small, large], how).map(({ build }) => build);
  const stranger = "ab".repeat(32);
  expect(places([from(large.sha256), from(small.sha256), from(stranger)])).toEqual([
    large.build,
    undefined,
    "abababab",
  ]);
  expect(places([from(undefined)])).toEqual([large.build]);
  expect(places([from(stranger)], { played: [small.id] })).toEqual([undefined]);
  expect(places([from(stranger)], { exactly: true })).toEqual(["abababab"]);
  expect(places([from(large.sha256)], { into: small })).toEqual([undefined]);
});

test("saves that were imported before their builds are found by each, with no question", async () => {
  const files = [build("a.jar"), build("b.jar")];
  const entries = [await add(files[0]), await add(files[1])];
  const saves = entries.map(({ vendor, name, sha256 }, id) => ({
    vendor,
    name,
    sha256,
    stores: [{ ...STORES[0], version: id }],
  }));
  storage = emptyStorage();
  const { database } = storage;
  await replaceSaves(database, storage.keeper, placeSaves(saves, [], {}));
  for (const id of [1, 0]) expect((await storage.keeper.open(await add(files[id]))).stores[0].version).toBe(id);
});
