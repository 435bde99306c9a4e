/** A 3D .jar in the built page, where its parts load on demand and their names have been shortened. */
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { EVERYTHING, fileOf } from "../apis/m3g/files.ts";
import { readClasses } from "../support/java.ts";
import { jarFile, pick, usePhone } from "../support/player.ts";

const site = usePhone();
const JAR = jarFile("spinner.jar", "MIDlet-Name: Spinner\nMIDlet-Vendor: Tests\nMIDlet-1: Spinner,,Spinner\n", {
  "world.m3g": fileOf(EVERYTHING, { packs: true }),
  ...readClasses(fileURLToPath(new URL("../fixtures/m3g/classes", import.meta.url))),
});

test("a world turns on the screen, and the menu loads no 3D", async () => {
  const page = await site.open();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => name.includes("m3g"))).toEqual([]);
  await pick(page, JAR);
  const seen = new Set();
  const look = async () => {
    seen.add(
      await page.evaluate(
        () => `${document.querySelector("canvas").getContext("2d").getImageData(60, 100, 1, 1).data}`,
      ),
    );
    return [...seen];
  };
  await expect.poll(look, { timeout: 30_000 }).toEqual(expect.arrayContaining(["255,0,0,255", "0,0,255,255"]));
});
