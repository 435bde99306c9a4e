/** How a project's files, encoding, attributes and branches are found. */
import { expect, test } from "vitest";
import { encodeText } from "../../../runtime/formats/text-writer.ts";
import { writeZip } from "../../../runtime/tools/pack/zip-writer.ts";
import { guessEncoding } from "../../../runtime/tools/port/project/encoding.ts";
import { preprocess } from "../../../runtime/tools/port/project/preprocess.ts";
import { midlet, porter } from "../../support/port.ts";

const { translate, run } = porter();
const MAIN = midlet("");
const resourcesOf = ({ files }) => [...files.keys()].filter((path) => path.startsWith("res/")).sort();
const hex = (text) => Uint8Array.from(Buffer.from(text, "hex"));

test("a Wireless Toolkit project has its JAD's attributes over its manifest's, less those of the .jar", async () => {
  const port = await translate({
    "src/Main.java": MAIN,
    "res/art/icon.png": "",
    "res/Thumbs.db": "",
    "tmpclasses/Main.java": "not Java",
    "bin/MANIFEST.MF": "MIDlet-Name: Old\nMIDlet-Vendor: Me\nMIDlet-Version: v1.2beta\nCreated-By: 1.4\n",
    "bin/Game.jad": "MIDlet-1: Game, /art/icon.png, Main\nMIDlet-Name: Game\nMIDlet-Jar-Size: 9\nLevels: 7\n",
  });
  expect(resourcesOf(port)).toEqual(["res/art/icon.png"]);
  expect(port.files.get("MANIFEST.MF").trim().split("\n").sort()).toEqual([
    "Levels: 7",
    "MIDlet-1: Game, /art/icon.png, Main",
    "MIDlet-Icon: /art/icon.png",
    "MIDlet-Name: Game",
    "MIDlet-Vendor: Me",
    "MIDlet-Version: 1.2",
  ]);
});

test("a NetBeans project inside the folder is read by its settings", async () => {
  const settings = `src.dir=code
libs.classpath=\${file.reference.art}
file.reference.art=art
javac.encoding=KOI8-R
manifest.others=MIDlet-Name: \\u0418\\nMIDlet-Vendor: Me\\n`;
  const files = {
    "nbproject/project.properties": settings,
    "code/Main.java": Buffer.from(midlet('System.out.println("\xc4\xc1");'), "latin1"),
    "code/beside.txt": "",
    "art/ship.png": "",
    "build/preprocessed/Main.java": MAIN,
  };
  const port = await run(Object.fromEntries(Object.entries(files).map(([path, text]) => [`game/${path}`, text])));
  expect(resourcesOf(port)).toEqual(["res/beside.txt", "res/ship.png"]);
  expect(port.files.get("MANIFEST.MF")).toContain("MIDlet-Name: И\n");
  expect(port.phone.output).toEqual(["да"]);
});

test("an Eclipse project has several source folders, and a resource beside a class is found from its package", async () => {
  const { phone, files } = await run({
    ".classpath": '<classpathentry kind="src" path="game"/><classpathentry path="lib" kind="src"/>',
    "game/com/me/Main.java": `package com.me; ${midlet("System.out.println(com.me.io.Levels.first(1));")}`,
    "lib/com/me/io/Levels.java": `package com.me.io; public class Levels { public static int first(int n) {
      try { return Levels.class.getResourceAsStream(n + ".bin").read(); } catch (Exception e) { return -1; } } }`,
    "lib/com/me/io/1.bin": "A",
  });
  expect([...files.keys()]).toEqual(expect.arrayContaining(["src/Main.ts", "src/io/Levels.ts"]));
  expect(phone.output).toEqual(["65"]);
});

test("resources that only the built .jar has are taken from it", async () => {
  const text = (value) => new TextEncoder().encode(value);
  const entries = { "META-INF/MANIFEST.MF": "MIDlet-Name: Built\n", "Main.class": "", "a.txt": "old", "made.bin": "b" };
  const jar = writeZip(Object.entries(entries).map(([name, value]) => [name, text(value)]));
  const port = await translate({ "src/Main.java": MAIN, "res/a.txt": "new", "dist/game.jar": jar });
  expect(resourcesOf(port)).toEqual(["res/a.txt", "res/made.bin"]);
  expect(String(port.files.get("res/a.txt"))).toBe("new");
  expect(port.borrowedFrom).toBe("dist/game.jar");
});

test("the manifest picks a suite's MIDlet, and a maker's API picks the handset", async () => {
  const files = {
    "src/Main.java": MAIN,
    "src/Other.java": midlet("com.siemens.mp.game.Light.setLightOn();").replace("Main", "Other"),
    "MANIFEST.MF": "MIDlet-1: B,,Other\nMIDlet-2: A,,Main\n",
  };
  const port = await translate(files);
  expect(port).toMatchObject({ midlet: "Other", others: ["Main"] });
  expect(port.files.get("MANIFEST.MF")).toMatch(/^Candybar-Handset: siemens-/m);
  expect((await translate(files, { midlet: 2 })).midlet).toBe("Main");
  await expect(translate(files, { midlet: 3 })).rejects.toThrow("There is no MIDlet 3");
});

test.each([
  ["windows-1252", encodeText("// Pontuação máxima, größer", "windows-1252")],
  ["windows-1251", encodeText("// Новая игра: очки и жизни", "windows-1251")],
  ["gbk", hex("2f2f20d3cecfb7bfaacabc20b7d6cafd")],
  ["shift_jis", hex("2f2f208351815b838082cc82cd82b682dc82e8")],
])("%s is guessed", (encoding, bytes) => {
  expect(guessEncoding([bytes])).toBe(encoding);
});

const BRANCHES = midlet(`
  //#if Width >= 176 && !(SMALL || Maker == "Siemens")
  System.out.println("wide");
  //#elifdef SMALL
  //# System.out.println("small");
  //#else
  //$System.out.println("other");
  //#endif
  //#debug
  //# System.out.println("debug");
`);

test.each([
  [undefined, ["wide"]],
  [{ Width: "240" }, ["wide"]],
  [{ Width: "240", SMALL: "true", debug: "true" }, ["small", "debug"]],
  [{ Width: "240", Maker: "Siemens" }, ["other"]],
  [{ Width: "96" }, ["other"]],
])("//#if comments with the symbols %j", async (symbols, output) => {
  const { phone } = await run({ "Main.java": BRANCHES }, { symbols: symbols && new Map(Object.entries(symbols)) });
  expect(phone.output).toEqual(output);
});

test.each([
  ["//#if A\n", "has no //#endif"],
  ["//#else\n", "has no //#if"],
  ["//#if (A &&\n//#endif", "cannot be read"],
])("%j is refused", (text, message) => {
  expect(() => preprocess({ path: "A.java", text }, new Map())).toThrow(message);
});
