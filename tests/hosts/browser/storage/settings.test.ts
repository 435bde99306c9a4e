import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import {
  DEFAULT_SETTINGS,
  loadSettings,
  parseSettings,
  storeSettings,
} from "../../../../runtime/hosts/browser/storage/settings.ts";

afterEach(() => vi.unstubAllGlobals());

test("settings of format 1 still load", () => {
  const frozen = readFileSync(new URL("../../../fixtures/storage/settings-1.json", import.meta.url), "utf8");
  vi.stubGlobal("localStorage", { getItem: (key) => (key === "candybar-settings" ? frozen : null) });
  expect(loadSettings()).toMatchObject(JSON.parse(frozen));
});

test.each([null, "", "{", "null", "7", '{"volume":"loud","relay":null,"keyboard":3}'])(
  "%j gives the defaults",
  (text) => {
    expect(parseSettings(text)).toEqual(DEFAULT_SETTINGS);
  },
);

test("a change keeps what another tab or a later version has stored", () => {
  let text = '{"format":1,"lcd":true,"future":[1]}';
  vi.stubGlobal("localStorage", {
    getItem: () => text,
    setItem: (_, value) => {
      text = value;
    },
  });
  storeSettings({ volume: 10 });
  expect(JSON.parse(text)).toMatchObject({ format: 1, lcd: true, future: [1], volume: 10 });
});

test("a browser that refuses storage gets the defaults, and storing says that it failed", () => {
  vi.stubGlobal("localStorage", undefined);
  expect([loadSettings(), storeSettings({ lcd: true })]).toEqual([DEFAULT_SETTINGS, false]);
});
