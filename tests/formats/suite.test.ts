import fc from "fast-check";
import { expect, test } from "vitest";
import { scanParts } from "../../runtime/formats/parts.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { unpack } from "../../runtime/formats/unpack.ts";
import { findEvidence } from "../../runtime/handsets/evidence.ts";
import { bytesOf, jarOf, MANIFEST, mutantsOf, textOf, unlessRefused, zipOf } from "./support.ts";

test("a suite has its manifest's name, vendor, version and MIDlets", () => {
  expect(openSuite(jarOf())).toMatchObject({
    kind: "jar",
    name: "Snake",
    vendor: "Example",
    version: "1.2",
    icon: null,
    midlets: [{ name: "Snake", icon: null, className: "a.Main" }],
  });
});

test("the manifest is found in any letter case, and so are its attributes", () => {
  const suite = openSuite(zipOf({ "meta-inf/Manifest.mf": "midlet-name: Snake", "A.class": "" }));
  expect([suite.name, suite.property("MIDlet-Name"), suite.property("Other")]).toEqual(["Snake", "Snake", null]);
});

test("a JAD's value wins, and its stale size and URL do no harm", () => {
  const jad = bytesOf("midlet-version: 2.0\nMIDlet-Jar-Size: 1\nMIDlet-Jar-URL: gone.jar\nLevel: 3");
  const suite = openSuite(jarOf(), { jad });
  expect([suite.name, suite.version, suite.property("Level")]).toEqual(["Snake", "2.0", "3"]);
});

test("MIDlets are in the order of their numbers, however untidy their lines", () => {
  const manifest = "MIDlet-10: a.C\nMIDlet-2: Hello, world , /ICON.png,a/B.class\nMIDlet-1: One,a.A\nMIDlet-3:";
  expect(openSuite(jarOf({ "icon.png": "" }, manifest)).midlets).toEqual([
    { name: "One", icon: null, className: "a.A" },
    { name: "Hello, world", icon: "icon.png", className: "a.B" },
    { name: "a.C", icon: null, className: "a.C" },
  ]);
});

test("an icon that is absent gives way to the MIDlet's", () => {
  const manifest = "MIDlet-Icon: /gone.png\nMIDlet-1: A, /a.png, A";
  expect(openSuite(jarOf({ "a.png": "" }, manifest)).icon).toBe("a.png");
});

test("a suite with no manifest is named after its file", () => {
  expect(openSuite(zipOf({ "A.class": "" }), { fileName: "games/snake.jar" }).name).toBe("snake");
});

test.each(["/res/a.txt", "res//a.txt", "./res/a.txt", "/x/../res/a.txt", "\\res\\a.txt", "/RES/A.TXT", "../res/a.txt"])(
  "the resource %s is found",
  (path) => expect(textOf(openSuite(jarOf({ "res/a.txt": "a" })).resource(path))).toBe("a"),
);

test("a resource is looked for exactly, then in any case, and is otherwise null", () => {
  const { resource } = openSuite(jarOf({ ab: "lower", AB: "upper" }));
  expect(["AB", "ab", "Ab", "b", ""].map((path) => textOf(resource(path)))).toEqual([
    "upper",
    "lower",
    "lower",
    null,
    null,
  ]);
});

test("a cartridge is told by its format, which must be one that we know", () => {
  const cart = (format, files) =>
    openSuite(zipOf({ "META-INF/MANIFEST.MF": `${MANIFEST}Candybar-Format: ${format}`, ...files }));
  expect(cart(1, { "main.js": "" }).kind).toBe("cart");
  expect(() => cart(2, { "main.js": "" })).toThrow("needs a newer Candybar");
  expect(() => cart(1, {})).toThrow("has no main.js");
});

test("an archive without classes is not a suite", () => {
  expect(() => openSuite(zipOf({ "a.txt": "" }), { fileName: "a.jar" })).toThrow("a.jar is not a MIDlet suite");
});

test("a mutated suite loads or is refused, and never escapes as another error", () => {
  const original = jarOf({
    "level.txt": "Level one, ".repeat(30),
    "b.class": Uint8Array.of(202, 254, 186, 190, 0, 0, 0, 46, 0, 9, 1, 0, 1, 65),
  });
  const load = (bytes) => {
    const suite = openSuite(bytes);
    scanParts(unpack(suite));
    findEvidence(suite);
  };
  fc.assert(
    fc.property(mutantsOf(original), (bytes) => unlessRefused(() => load(bytes))),
    { numRuns: 2000 },
  );
});
