import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startMidlet } from "candybar/testing";
import { afterAll, expect, test } from "vitest";
import DoubleMine from "../../games/double-mine/main.ts";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { digKeys, survey } from "../games/double-mine/support.ts";
import { launchChromium, serveBuild, waitForText } from "../support/browser.ts";
import { saved } from "../support/games.ts";

const SEED = 2005;
const KEYBOARD = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", fire: "Enter" };
const { mines, misses } = survey(saved(startMidlet(DoubleMine, { seed: SEED }).keys("fire fire")).setup);

const [browser, site] = await Promise.all([launchChromium(), serveBuild()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

/** A key's release is sent without waiting for its press, or a busy machine would hold it long enough to repeat. */
async function press({ keyboard }, keys) {
  for (const key of keys) await Promise.all([keyboard.down(KEYBOARD[key]), keyboard.up(KEYBOARD[key])]);
}

/** Leaves the splash, and takes the main menu's first row. */
async function enter(page, firstRow) {
  await waitForText(page, /Press any key/);
  await press(page, ["fire"]);
  await waitForText(page, firstRow);
  await press(page, ["fire"]);
}

async function newGame() {
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${site.url}?game=double-mine&seed=${SEED}`);
  await enter(page, /2 PLAYERS/);
  return page;
}

test("two people play a whole game by keyboard, through a reload, to the winner's Alert", async () => {
  const page = await newGame();
  const before = [...mines.slice(0, 9), misses[0], ...mines.slice(9, 21)];
  await press(page, digKeys(before));
  const midway = /Player2 to play\W+9\W+31\W+12\b/;
  await waitForText(page, midway);
  await page.reload();
  await enter(page, /CONTINUE/);
  await waitForText(page, midway);
  await press(page, digKeys(mines.slice(21, 36), before.at(-1)));
  await waitForText(page, /Player2 has won!\W+Player1: 9\W+Player2: 27/);
});

test("the same seed and keys give the same frame in Chromium and in `candybar run`", async () => {
  const keys = digKeys([mines[3], misses[10], mines[30], misses[70], mines[31]]);
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  const png = join(folder, "frame.png");
  const script = ["fire", "fire", ...keys].join(" ");
  execFileSync(process.execPath, [
    "lib/cli.js",
    "run",
    "double-mine",
    "--seed",
    `${SEED}`,
    "--keys",
    script,
    "--png",
    png,
  ]);
  const expected = decodeImage(readFileSync(png)).pixels.map((pixel) => pixel & 0xffffff);
  rmSync(folder, { recursive: true });

  const page = await newGame();
  await press(page, keys);
  const differingPixels = async () => {
    const shown = await page.evaluate(() => {
      const { data } = document.querySelector("#screen").getContext("2d").getImageData(0, 0, 176, 208);
      return Array.from(
        { length: 176 * 208 },
        (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
      );
    });
    return shown.filter((pixel, at) => pixel !== expected[at]).length;
  };
  await expect.poll(differingPixels, { timeout: 10_000 }).toBe(0);
});
