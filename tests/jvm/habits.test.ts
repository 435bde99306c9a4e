/** Where the JVM forgives what the phones of real games forgave. */
import { openGame } from "candybar/testing";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

const start = (jar, options) => openGame(workspace({ "game.jar": jar }).path("game.jar"), options);

test.each([
  ["both.txt", "p"],
  ["/both.txt", "r"],
  ["root.txt", "r"],
  ["package.txt", "p"],
  ["/package.txt", "null"],
  ["neither.txt", "null"],
])("the resource %s is looked for in the class's package, and then from the root", async (Resource, found) => {
  const files = {
    "both.txt": "root",
    "root.txt": "root",
    "suites/both.txt": "package",
    "suites/package.txt": "package",
  };
  expect((await start(suiteOf(["Finder"], { files }), { properties: { Resource } })).output).toEqual([found]);
});

test("a call through an absent interface is a call on null, and an absent class is an error", async () => {
  const phone = await start(suiteOf(["Needy"]));
  expect(phone.output).toEqual(["java.lang.NullPointerException"]);
  expect(phone.missing).toEqual(["javax.microedition.media.control.RecordControl", "javax.bluetooth.LocalDevice"]);
  expect(phone.errors).toEqual([expect.stringMatching(/^java.lang.NoClassDefFoundError.*Bluetooth/)]);
});
