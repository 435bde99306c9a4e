import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openSuite } from "../../runtime/formats/suite.ts";
import { findEvidence } from "../../runtime/handsets/evidence.ts";
import { setupForSuite } from "../../runtime/handsets/for-suite.ts";
import { HANDSETS } from "../../runtime/handsets/models.ts";
import { handsetSetup } from "../../runtime/handsets/setup.ts";
import { jarOf, mutantsOf } from "../formats/support.ts";
import { CLIP, FULL_CANVAS, LIGHT, png, suiteWith } from "./support.ts";

const auto = (signs, wishes = {}) => setupForSuite(suiteWith(signs), { handset: "auto", ...wishes });
const sizeOf = ({ width, height }) => `${width}x${height}`;
const numbers = (...values) => values.map((value) => `sipush ${value} ; pop`).join("\n");
const twice = (size) => [size, size];
const SIEMENS_KEYS = [-59, -60, -61, -62, -26];
const MOTOROLA_KEYS = [-1, -6, -2, -5, -20, -21, -22];
const ACTION = "aconst_null ; iconst_1 ; invokevirtual a/Field getGameAction (I)I";
const NOKIA = { parent: FULL_CANVAS, midp: 1 };

test.each([
  [{}, "176x208"],
  [{ line: "Nokia-MIDlet-Original-Display-Size: 240, 320", name: "snake_128x128.jar" }, "240x320"],
  [{ line: "Nokia-MIDlet-Original-Display-Size: 0,99999" }, "176x208"],
  [{ name: "snake_128x160_en.jar", images: ["240x320"] }, "128x160"],
  [{ name: "snake-240_320.jar" }, "240x320"],
  [{ name: "Snake_N3410.jar" }, "96x65"],
  [{ name: "Snake_Nokia6131.jar" }, "240x320"],
  [{ name: "snake_e71.jar" }, "320x240"],
  [{ name: "snake_v3.jar" }, "176x208"],
  [{ name: "240x320/snake-3100123.jar" }, "176x208"],
  [{ images: ["16x16", "240x320", "128x128", "128x128"] }, "240x320"],
  [{ images: ["240x291"] }, "240x320"],
  [{ images: ["220x235", "200x152"] }, "240x320"],
  [{ images: ["200x200"] }, "176x208"],
  [{ images: ["128x128"] }, "128x128"],
  [{ images: ["128x128", "160x200"] }, "176x208"],
  [{ images: ["176x208"] }, "176x208"],
  [{ images: ["176x220"] }, "176x220"],
  [{ images: ["240x16", "512x512"] }, "176x208"],
  [{ images: twice("256x192") }, "240x320"],
  [{ files: { "all.bin": Uint8Array.of(1, 2, 3, ...png("240x320")) } }, "240x320"],
  [{ code: numbers(240, 320, 240, 320) }, "240x320"],
  [{ code: numbers(240, 320, 240) }, "176x208"],
  [{ code: numbers(240, 320, 240, 320, 176) }, "176x208"],
  [{ code: numbers(240, 320, 240, 320), images: ["176x220"] }, "176x220"],
  [{ fills: twice("128x128"), images: ["176x208"] }, "128x128"],
  [{ fills: twice("128x128"), images: ["240x320"] }, "240x320"],
  [{ fills: [...twice("240x320"), ...twice("240x266"), "240x266"] }, "240x320"],
  [{ files: { "art.bin": Uint8Array.of(9, 0, 96, 65) } }, "176x208"],
])("a suite with %j gets a screen of %s", (signs, size) => {
  expect(sizeOf(auto(signs))).toBe(size);
});

test.each([
  ["no sign", {}, "nokia-6630"],
  ["Samsung's sound", { code: CLIP, fills: ["128x160"] }, "samsung-e700"],
  ["Samsung's sound and a model's name", { code: CLIP, name: "Snake_C100.jar" }, "samsung-c100"],
  ["LG's sound", { code: "new mmpp/media/MediaPlayer ; pop" }, "lg-g1600"],
  ["Siemens' light and its art", { code: LIGHT, midp: 1, images: ["101x80"] }, "siemens-s55"],
  ["Siemens' keys and 128x128", { keys: SIEMENS_KEYS, fills: twice("128x128") }, "siemens-c65"],
  ["Siemens' keys alone", { keys: SIEMENS_KEYS }, "siemens-cx65"],
  ["Motorola's keys and full canvas", { keys: MOTOROLA_KEYS, fills: twice("128x116") }, "motorola-c380"],
  ["Motorola's keys alone", { keys: MOTOROLA_KEYS }, "motorola-e398"],
  ["the first Motorola's soft keys", { keys: [-20, -21] }, "motorola-t720"],
  ["every maker's keys", { keys: [-6, -7, ...MOTOROLA_KEYS, ...SIEMENS_KEYS] }, "nokia-6630"],
  ["the T610's canvas", { fills: twice("128x127") }, "sonyericsson-t610"],
  ["Nokia's canvas in MIDP 1.0", NOKIA, "nokia-7650"],
  ["Nokia's canvas under a Siemens' name", { ...NOKIA, name: "Snake_S55.jar", fills: ["96x65"] }, "nokia-3510i"],
  ["a size in a pack of its own", { ...NOKIA, files: { "a.bin": Uint8Array.of(9, 0, 128, 128) } }, "nokia-6100"],
  [
    "the icon of a monochrome phone",
    { ...NOKIA, fills: ["96x65"], line: "MIDlet-Icon: i.png", files: { "i.png": png("10x10") } },
    "nokia-3410",
  ],
])("a suite with %s is given its handset", (_, signs, id) => {
  expect(auto(signs).handset.id).toBe(id);
});

describe("a maker's class is no evidence", () => {
  const forName = "invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class; ; pop";
  const guarded = (type) => `from: ${LIGHT}\nto: return\ncaught: pop\ncatch from to caught java/lang/${type}`;
  test.each([
    ["if it is asked after first", { code: `ldc_w com.siemens.mp.game.Light ; ${forName} ; ${LIGHT}` }],
    ["if its absence is caught", { code: guarded("NoClassDefFoundError") }],
    ["in a class that nothing names", { classes: { "a/Siemens": { "static on ()V": `${LIGHT} ; return` } } }],
    ["beside another maker's", { code: `${LIGHT} ; ${CLIP}` }],
  ])("%s", (_, signs) => {
    expect(auto(signs).handset.id).toBe("nokia-6630");
  });

  test("but catching Exception does not catch its absence", () => {
    expect(auto({ code: guarded("Exception") }).handset.makers).toEqual(["siemens"]);
  });
});

test.each([
  [[-6, -7, 35, 42], undefined, undefined],
  [[35, 42, 49, 51], 42, 35],
  [[49, 51], 49, 51],
  [[21, 22], 21, 22],
  [[], undefined, undefined],
])("a Samsung game that knows the keys %j has the soft keys %s and %s", (keys, soft1, soft2) => {
  expect(auto({ code: CLIP, keys }).handset.keys).toEqual({ soft1, soft2 });
});

test("a Motorola game that knows only positive codes gets them", () => {
  expect(auto({ keys: [20, 21, 22] }).handset.keys).toMatchObject({ up: 1, down: 6, fire: 20, soft1: 21 });
});

test.each([
  ["never asks for an action", "nop", { left: 52, right: 54, fire: 53 }],
  ["asks for an action and drops it", `${ACTION} ; istore 1`, { left: 52, right: 54, fire: 53 }],
  ["uses an action", `${ACTION} ; istore 1 ; iload 1 ; pop`, {}],
])("the joystick of a game that knows 4, 5 and 6 and %s", (_, code, keys) => {
  expect(auto({ code, keys: [52, 53, 54] }).handset.keys).toEqual(keys);
});

test("a game that knows the joystick's codes keeps them", () => {
  expect(auto({ keys: [-3, -4, 52, 54] }).handset.keys).toEqual({});
});

test("a plain canvas is not cut short by the bars of a phone that only its size points to", () => {
  expect(auto({ images: ["128x128"] }).handset).toMatchObject({ keepsBars: false, plainHeight: 0 });
});

test("a game in Chinese gets no font that is too small for it", () => {
  expect(auto({ code: "ldc_w 开始 ; pop", name: "n6100.jar" }).handset.fontHeights).toEqual([12, 12, 16]);
});

describe("wishes", () => {
  test("with none, only a suite that needs another maker's API leaves the default phone", () => {
    const plain = (signs) => setupForSuite(suiteWith(signs)).handset.id;
    expect([plain({ code: CLIP }), plain({ keys: MOTOROLA_KEYS }), plain(NOKIA)]).toEqual([
      expect.stringMatching(/^samsung/),
      "nokia-6630",
      "nokia-6630",
    ]);
  });

  test("a handset brings its own size, and a size leaves the handset", () => {
    expect(sizeOf(auto({ images: ["320x240"] }, { handset: "Siemens-M50" }))).toBe("101x64");
    const resized = auto({ keys: MOTOROLA_KEYS }, { screen: { width: 200, height: 300 } });
    expect([resized.handset.id, sizeOf(resized)]).toEqual(["motorola-e398", "200x300"]);
  });

  test("an unknown id is refused on the command line, and left out by the page", () => {
    expect(() => auto({}, { handset: "iphone" })).toThrow(/no handset "iphone".*nokia-3410/);
    expect(handsetSetup(findEvidence(suiteWith({})), "", { handset: "iphone" }).handset.id).toBe("nokia-6630");
  });

  test.each([
    ["pt-br", "pt-BR"],
    ["ru", "ru"],
    ["zh-Hant-TW", "zh-TW"],
    ["es-419", "es"],
    ["en_GB", "en-GB"],
    ["", "en"],
    ["*", "en"],
  ])("the language %j is the locale %s", (locale, expected) => {
    expect(auto({}, { locale }).locale).toBe(expected);
  });
});

test("evidence survives JSON, and a damaged class still gives a handset", () => {
  const original = suiteWith({ code: LIGHT, keys: SIEMENS_KEYS, fills: twice("101x80") }).entry("a/Field.class");
  fc.assert(
    fc.property(mutantsOf(original), (bytes) => {
      const evidence = findEvidence(openSuite(jarOf({ "a/Field.class": bytes })));
      expect(JSON.parse(JSON.stringify(evidence))).toEqual(evidence);
      expect(HANDSETS.map(({ id }) => id)).toContain(handsetSetup(evidence, "game.jar").handset.id);
    }),
  );
});
