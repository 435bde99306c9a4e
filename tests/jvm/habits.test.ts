/** Where the JVM forgives what the phones of real games forgave. */
import { openGame } from "candybar/testing";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

const start = (jar, options) => openGame(workspace({ "game.jar": jar }).path("game.jar"), options);

const find = async (Resource, files) =>
  (await start(suiteOf(["Finder"], { files }), { properties: { Resource } })).output.join();

test.each([
  ["both.txt", "p"],
  ["/both.txt", "r"],
  ["root.txt", "null"],
  ["../root.txt", "r"],
  ["/package.txt", "null"],
])("a suite with files beside its classes finds %s by Java's rule", async (name, found) => {
  const files = { "both.txt": "root", "root.txt": "root", "suites/both.txt": "pack", "suites/package.txt": "pack" };
  expect(await find(name, files)).toBe(found);
});

test("a suite with no files beside its classes finds a name without a slash from the root", async () => {
  expect(await find("maps/1.txt", { "maps/1.txt": "root" })).toBe("r");
  expect(await find("2.txt", { "maps/1.txt": "root" })).toBe("null");
});

test("a call through an absent interface is a call on null, and an absent class is an error", async () => {
  const phone = await start(suiteOf(["Needy"]));
  expect(phone.output).toEqual(["java.lang.NullPointerException"]);
  expect(phone.missing).toEqual([
    "javax.microedition.media.control.RecordControl",
    "javax.microedition.location.LocationProvider",
  ]);
  expect(phone.errors).toEqual([expect.stringMatching(/^java.lang.NoClassDefFoundError.*location/)]);
});
