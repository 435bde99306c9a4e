import { expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { gameSource, MANIFEST, workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

/** The handset and the size of screen that a run had. */
function phoneOf(here, ...args) {
  const { status, stderr } = here.candybar("run", ...args, "--ms", "0", "--report", "r.json", "--png", "f.png");
  expect([status, stderr]).toEqual([0, ""]);
  const { width, height } = decodeImage(here.bytes("f.png"));
  return `${here.json("r.json").handset} ${width}x${height}`;
}

test.each([
  ["", "nokia-6630 176x208"],
  ["--handset auto", "nokia-3410 96x65"],
  ["--handset siemens-cx65", "siemens-cx65 132x176"],
  ["--handset siemens-cx65 --screen 100x120", "siemens-cx65 100x120"],
])("a .jar that runs anywhere, with the flags %j, gets the %s", (flags, phone) => {
  const here = workspace({ "Counter_N3410.jar": suiteOf(["Counter"]) });
  expect(phoneOf(here, "Counter_N3410.jar", ...(flags.match(/\S+/g) ?? []))).toBe(phone);
});

test.each(["run c.jar", "check .", "export c.jar", "compare c.jar c.jar"])("%s refuses an unknown handset", (line) => {
  const here = workspace({ "c.jar": suiteOf(["Counter"]) });
  const { status, stderr } = here.candybar(...line.split(" "), "--handset", "nokia-1");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^There is no handset "nokia-1".*nokia-3410/);
});

test.each([
  ["Candybar-Screen: 240x320", "nokia-6630 240x320"],
  ["Candybar-Handset: nokia-3410", "nokia-3410 96x65"],
])("a cartridge that says %s gets the %s", (line, phone) => {
  const here = workspace({ "game/MANIFEST.MF": MANIFEST + line, "game/main.ts": gameSource() });
  expect(phoneOf(here, "game")).toBe(phone);
});

test("pack refuses a screen or a handset that cannot be had", () => {
  const lines = "Candybar-Screen: 9x9\nCandybar-Handset: brick";
  const here = workspace({ "game/MANIFEST.MF": MANIFEST + lines, "game/main.ts": gameSource() });
  expect(here.candybar("pack", "game").stderr).toMatch(/Screen must be like 240x320.*\n.*Handset names "brick"/);
});
