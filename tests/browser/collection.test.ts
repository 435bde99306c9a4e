/** A collector's use of the library: many files at once, builds of a title, and finding, renaming and removing them. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { build, click, rowTexts, summary, zipFile } from "../support/collection.ts";
import { notice, pick, press, screenText, textFile, usePhone } from "../support/player.ts";

const site = usePhone();
const BUILDS = ["r_6100.jar", "r_n73.jar", "r_c65.jar"].map((name) => build(name));
const letter = (index) => String.fromCharCode(65 + index);
const TITLES = Array.from({ length: 20 }, (_, i) => build(`${i}.jar`, { name: `${letter(i)}${letter(i)} title` }));

async function openWith(...files) {
  const page = await site.open();
  await pick(page, ...files);
  await summary(page);
  await click(page, "Done");
  return page;
}

test("a bulk add asks nothing, and ends in one summary with the cause of each refusal", async () => {
  const page = await openWith(BUILDS[0], TITLES[0]);
  const bad = Array.from({ length: 11 }, (_, i) => textFile(`bad${letter(i)}.jar`, i ? "<html>" : ""));
  await pick(page, ...BUILDS, build("new_6100.jar", { version: "1.1" }), ...bad, textFile("lone.jad", "A: b"));
  expect(await summary(page)).toBe("Added 1 game, in 3 builds. 1 file was already there. 12 files were refused.");
  const rows = await rowTexts(page);
  expect(rows.filter((row) => /^bad[B-K]\.jar is not a MIDlet suite/.test(row))).toHaveLength(10);
  expect(rows.join("\n")).toMatch(/badA\.jar is empty.*lone\.jad only describes a game/s);
  await click(page, "Update 1 game");
  await page.getByText("They have kept their saves").waitFor();
  await waitForText(page, /Reporter\s+×3/);
});

test("a title's builds are one row: the best starts, and another once it has been chosen", async () => {
  const page = await openWith(...BUILDS);
  await press(page, "Enter");
  await waitForText(page, /first 240x/);
  await press(page, "o");
  await click(page, "This game", "Builds");
  expect(await rowTexts(page)).toEqual(
    [/^Nokia N73, 240x320 r_n73/, /^Siemens C65, 130x130 r_c65/, /^Nokia 6100, 128x128 r_6100/].map((row) =>
      expect.stringMatching(row),
    ),
  );
  await click(page, "Siemens");
  await waitForText(page, /first 130x/);
  await page.goto(site.url);
  await waitForText(page, /1\/6\s+Reporter/);
  await press(page, "Enter");
  await waitForText(page, /first 130x/);
});

test("a dropped folder is searched, with the ZIP archives in it, for jars, their JADs and their sizes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const inner = zipFile("inner.zip", { "game.jar": BUILDS[1], "game.jad": "Level: 2", "__MACOSX/._game.jar": "x" });
  const files = {
    "a/game.jar": BUILDS[0].buffer,
    "a/game.jad": "Level: 1",
    "a/readme.txt": "Have fun",
    "b/240x320/all.zip": zipFile("all.zip", { "inner.zip": inner, other_jar: TITLES[0] }).buffer,
    // A folder gives a hundred entries at a time.
    ...Object.fromEntries(Array.from({ length: 110 }, (_, i) => [`b/${i}.png`, ""])),
  };
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  const page = await site.open();
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 200,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  expect(await summary(page)).toBe("Added 2 games, in 3 builds.");
  expect(await rowTexts(page)).toContain("Not games 112 ›");
  await click(page, "Done");
  await press(page, "ArrowDown Enter");
  await waitForText(page, /first 240x320\s+level 2/);
});

test("a ZIP of one game plays at once, and a flipped bit in a resource gives a note", async () => {
  const files = { ...unzipSync(BUILDS[0].buffer), "map.bin": [new TextEncoder().encode("intact map"), { level: 0 }] };
  const jar = zipFile("r.jar", files);
  jar.buffer[jar.buffer.indexOf("intact map")] ^= 1;
  const page = await site.open();
  await pick(page, zipFile("download.zip", { "r/r.jar": jar, "r/r_jad": "Level: 4", "read me.txt": "" }));
  await waitForText(page, /level 4/);
  expect(await notice(page, /r.jar is damaged: map.bin/).count()).toBe(1);
});

test("a game is found by typing, and renamed", async () => {
  const page = await openWith(...TITLES);
  // M and P are keys of the page, which type in a long list.
  await page.keyboard.type("pp t");
  await expect.poll(() => rowTexts(page)).toEqual(["Name", expect.stringMatching(/^PP title/)]);
  await press(page, "ArrowDown q");
  await page.getByText("15.jar").waitFor();
  await click(page, "Rename");
  await page.keyboard.type("<b>Chess\n");
  await waitForText(page, /<b>Chess/);
  await page.reload();
  await waitForText(page, /Find a game/);
  await page.keyboard.type("/chess");
  await page.getByText("<b>Chess", { exact: false }).and(page.locator("#panel span")).waitFor();
  await press(page, "Enter");
  await waitForText(page, /first/);
  expect(await page.title()).toBe("<b>Chess – Candybar");
});

test("the list follows the wheel and the mouse, and stays where it was after a removal", async () => {
  const page = await openWith(...TITLES);
  const shown = async () => (await screenText(page)).match(/\w(?= title)/g).join("");
  const { x, y, width, height } = await page.locator("#screen").boundingBox();
  await waitForText(page, /6\/25/);
  for (let notch = 0; notch < 8; notch++) {
    await page.mouse.move(x + width / 2, y + height * 0.45 + notch);
    await page.mouse.wheel(0, 100);
  }
  await expect.poll(shown).toBe("DEFGHI");
  await page.mouse.move(x + width / 2, y + height * 0.33);
  await waitForText(page, /10\/25/);
  await press(page, "q");
  await click(page, "Remove game", "Remove$");
  await waitForText(page, /10\/24/);
  expect(await shown()).toBe("DFGHIJ");
});
