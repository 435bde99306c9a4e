import { readFileSync, utimesSync } from "node:fs";
import { openGame } from "candybar/testing";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { openSuite } from "../../../runtime/formats/suite.ts";
import { pack, packFolder } from "../../../runtime/tools/pack/pack.ts";
import { gameSource, MANIFEST, ROOT, workspace } from "../../support/cli.ts";

const game = (files) => workspace({ "MANIFEST.MF": MANIFEST, "main.ts": gameSource(), ...files }).path();

test("the same files give the same bytes, wherever and whenever they were written", async () => {
  const first = game({ "res/a.txt": "a", "res/levels/b.txt": "b".repeat(99) });
  const second = game({ "res/levels/b.txt": "b".repeat(99), "res/a.txt": "a", "res/.DS_Store": "litter" });
  utimesSync(`${second}/res/a.txt`, 0, 0);
  const bytes = await pack(first);
  expect(await pack(second)).toEqual(bytes);
  expect(Object.keys(unzipSync(bytes))).toEqual(["META-INF/MANIFEST.MF", "main.js", "a.txt", "levels/b.txt"]);
});

test("an untidy manifest packs like a clean one", async () => {
  const untidy = `\ufeff${MANIFEST.replaceAll("\n", "  \r\n\r\n")}`;
  expect(await pack(game({ "MANIFEST.MF": untidy }))).toEqual(await pack(game()));
});

test.each([
  ["x = 1;", "", ""],
  ["x = new Sprite();", "Sprite", "game"],
  ["x = Manager.playTone(60, 1, 1);", "Manager", ""],
  ['x = Manager.createPlayer("device://tone");', "Manager", "media"],
  ['x = ["Привет", new Timer()];', "Timer", "glyphs-extended timer"],
])("the manifest names the parts that `%s` needs", async (members, imports, parts) => {
  const suite = openSuite(await pack(game({ "main.ts": gameSource(members, imports) })));
  expect(suite.property("Candybar-Parts") ?? "").toBe(parts);
});

test.each([
  [{ "main.ts": `import "node:fs";\n${gameSource()}` }, /main.ts:1: "node:fs" cannot be imported/],
  [{ "main.ts": `import "./a.ts";${gameSource()}`, "a.ts": '\nexport * from "howler";' }, /a.ts:2: "howler" cannot/],
  [{ "main.ts": gameSource('x = import("./main.ts");') }, /main.ts:3: import\("\.\/main.ts"\) cannot be used/],
  [{ "main.ts": `import "./gone.ts";${gameSource()}` }, /gone\.ts/],
  [{ "main.ts": gameSource("x = new HashMap();", "HashMap") }, /main.ts:1: "candybar" has no HashMap/],
  [
    { "main.ts": gameSource('x = Image.createImage("/ship.png");', "Image") },
    /main.ts:3: the resource "\/ship.png" is missing/,
  ],
  [{ "main.ts": gameSource('x = Manager.createPlayer("resource:/a.wav");', "Manager") }, /"\/a.wav" is missing/],
  [
    { "main.ts": gameSource('x = Image.createImage("/res/ship.png");', "Image"), "res/art/ship.png": "" },
    /is missing. res\/art\/ship.png is named "\/art\/ship.png"/,
  ],
  [{ "main.ts": `import "javax.microedition.lcdui";${gameSource()}` }, /The whole API comes from "candybar"/],
  [{ "main.ts": gameSource("run() { yield* Thread.sleep(1); }", "Thread") }, /main.ts:3.*is a generator: \*run/s],
  [{ "main.ts": "export const a = 1;" }, /no default export/],
  [{ "main.ts": "\nlet = = 1;" }, /main.ts:2/],
  [{ "MANIFEST.MF": "MIDlet-Name: Probe" }, /MIDlet-Vendor is missing.*\n.*MIDlet-Version is missing/],
  [{ "MANIFEST.MF": MANIFEST.replace("1.0", "one") }, /MIDlet-Version must be like 1.0.2, not "one"/],
  [{ "MANIFEST.MF": `${MANIFEST}MIDlet-Icon: /icon.png` }, /MIDlet-Icon names \/icon.png/],
  [{ "MANIFEST.MF": `${MANIFEST}Candybar-Parts: 3d` }, /Candybar-Parts names "3d"/],
  [{ "res/main.js": "" }, /res\/main.js/],
])("a fault is named (%#)", async (files, message) => {
  await expect(pack(game(files))).rejects.toMatchObject({
    name: "FormatError",
    message: expect.stringMatching(message),
  });
});

test("what would break a replay gets a warning", async () => {
  const { script } = await packFolder(game({ "main.ts": gameSource("x = Math.random();") }), { readable: false });
  expect(script.warnings).toEqual(["main.ts:3: a phone has no Math.random. Use Random."]);
});

test("await gets a warning, which a test finds among the phone's notes", async () => {
  const phone = await openGame(game({ "main.ts": gameSource("async load() { await 1; }") }));
  expect(phone.notes).toEqual(["main.ts:3: a phone has no await. Use a generator, and yield*."]);
  expect(() => phone.until(/never/, 1)).toThrow(/main.ts:3: a phone has no await/);
});

test("an error in a source folder is at its TypeScript line", async () => {
  const main = `import { fail } from "./parts/fail.ts";\n${gameSource("keyPressed() { fail(); }")}`;
  const fail = "interface A {\n  a: number;\n}\nexport function fail(): void {\n  throw new Error('no');\n}";
  const phone = await openGame(game({ "main.ts": main, "parts/fail.ts": fail }));
  expect(phone.keys("fire").errors[0]).toMatch(/^Error: no\n.*\(parts\/fail.ts:5:9\)\n.*\(main.ts:4:16\)$/);
});

test("a cartridge of format 1 still plays", async () => {
  // The picture has the letters of the first revision.
  const phone = await openGame(`${ROOT}tests/fixtures/frozen/meteors-1.cart`, { seed: 2, revision: 1 });
  expect(phone.comparePng(`${ROOT}tests/fixtures/frozen/meteors-title.png`)).toBe(0);
  expect(phone.keys("hold:fire").until(/Score 1/, 60_000).errors).toEqual([]);
  expect(phone.comparePng(readFileSync(`${ROOT}tests/fixtures/frozen/meteors-title.png`))).toBeGreaterThan(0);
});
