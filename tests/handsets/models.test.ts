import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { storesToJson } from "../../runtime/formats/saves.ts";
import { HANDSETS, MODELS } from "../../runtime/handsets/models.ts";
import { KEYS } from "../../runtime/kernel/keys.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { readSetup } from "../../runtime/replay/stored-setup.ts";

const SOURCES = readFileSync(new URL("../../runtime/handsets/sources.tsv", import.meta.url), "utf8")
  .split("\n")
  .slice(1)
  .filter((line) => line && line[0] !== "#")
  .map((line) => line.split("\t"));

test.for(SOURCES.map((row) => [row[0], row]))(
  "%s has its sources' figures, and marks the rest as assumed",
  ([id, row]) => {
    const { handset, assumed } = MODELS.find((model) => model.handset.id === id);
    const keys = { ...KEYS, ...handset.keys };
    const { width, height, plainHeight, fullHeight, fontHeights, bitsPerPixel } = handset;
    const figures = [
      [2, "height", `${width}x${height}`],
      [3, "plainHeight", `${width}x${plainHeight}`],
      [4, "fullHeight", `${width}x${fullHeight}`],
      [5, "keys", `${keys.soft1 || "no"}`],
      [6, "keys", `${keys.soft2 || "no"}`],
      [7, "keys", `${[keys.up, keys.down, keys.left, keys.right]}`],
      [8, "keys", `${keys.fire}`],
      [10, "fontHeights", fontHeights.join("/")],
      [12, "bitsPerPixel", `${bitsPerPixel === 1 && id.startsWith("siemens") ? "monochrome" : bitsPerPixel}`],
    ];
    for (const [column, field, value] of figures) {
      const [source] = row[column].split(" ");
      if (source === "?") expect(assumed).toContain(field);
      else expect(value).toBe(source);
    }
  },
);

test("the table has the sources' models and the default phone, and no others", () => {
  expect(HANDSETS.map(({ id }) => id).sort()).toEqual([...SOURCES.map(([id]) => id), "nokia-6630"].sort());
});

test.for(HANDSETS.map((handset) => [handset.id, handset]))("%s is a phone that a game can live on", ([, handset]) => {
  const codes = Object.values({ ...KEYS, ...handset.keys }).filter(Boolean);
  expect(new Set(codes).size).toBe(codes.length);
  expect(handset.heapSize).toBeLessThan(8_000_000);
  expect(Math.abs(handset.pixelFormat) === 1).toBe(handset.bitsPerPixel === 1);
  const setup = { ...DEFAULT_SETUP, handset };
  expect(readSetup(JSON.parse(JSON.stringify({ ...setup, stores: storesToJson([]) })))).toEqual(setup);
});

test.for([
  [{ handset: { ...DEFAULT_SETUP.handset, fontHeights: [9] } }, "three sizes of font"],
  [{ handset: { ...DEFAULT_SETUP.handset, fontHeights: [9, 12, 2000] } }, "three sizes of font"],
  [{ handset: { ...DEFAULT_SETUP.handset, fullHeight: 999 } }, "impossible size"],
  [{ handset: { ...DEFAULT_SETUP.handset, keys: { up: "x" } } }, "not a whole number"],
  [{ handset: "nokia-6630" }, 'no usable "handset"'],
  [{ systemProperties: { a: 1 } }, "not text"],
])("a stored setup with %j is refused", ([change, message]) => {
  expect(() => readSetup({ ...DEFAULT_SETUP, stores: storesToJson([]), ...change })).toThrow(message);
});
