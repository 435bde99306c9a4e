/** The memory card and text messages in the page. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { libraryId } from "../../runtime/hosts/browser/storage/library-changes.ts";
import { jarOf } from "../apis/files/suites.ts";
import { chromiumOptions, waitForText } from "../support/browser.ts";
import { choose, downloaded, notice, pick, textFile, usePhone } from "../support/player.ts";

const site = usePhone();
const jar = (name) => ({ name: `${name}.jar`, mimeType: "application/java-archive", buffer: Buffer.from(jarOf(name)) });

async function openCard(page) {
  await page.click("[data-action=menu]");
  await choose(page, "This game", "Memory card");
}

async function addFiles(page, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Add files")]);
  await chooser.setFiles(files);
}

/** The bytes in the records of the Diary's saves, as the database has them. */
const savedBytes = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
          result.transaction("data").objectStore("data").get('saves["Tests","Diary"]').onsuccess = ({ target }) =>
            resolve(target.result?.stores[0]?.records.map(([, record]) => record.join("")));
          result.close();
        };
      }),
  );

test("the player downloads a game's file, adds one that the game then finds, and deletes it", async () => {
  const page = await site.open();
  await pick(page, jar("Diary"));
  await waitForText(page, /read only/);
  await openCard(page);
  await choose(page, "My diary.dat");
  expect([...(await downloaded(page, () => choose(page, "Download")))]).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  await page.click("#panel footer button:last-child");

  await addFiles(page, textFile("huge.bin", "x".repeat(8 << 20)));
  await notice(page, /huge.bin cannot be added. The memory card is full/).waitFor();
  await addFiles(page, textFile("<i>Level 1.txt", "abc"));
  await choose(page, "Restart");
  await waitForText(page, /has _i_Level 1.txt.*launch 2/s);

  await openCard(page);
  await choose(page, "_i_Level", "Delete");
  await page.getByText("This cannot be undone").waitFor();
  await choose(page, "Delete");
  await waitForText(page, /1.0\W+has My diary.dat\W+launch 3/);
});

test("a file survives a killed browser", async () => {
  const profile = mkdtempSync(join(tmpdir(), "candybar-profile-"));
  let context = null;
  onTestFinished(async () => {
    await context?.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  const start = async (query) => {
    context = await chromium.launchPersistentContext(profile, {
      ...(await chromiumOptions()),
      serviceWorkers: "block",
    });
    await context.pages()[0].goto(site.url + query);
    return context.pages()[0];
  };
  const first = await start("");
  await waitForText(first, /Double Mine/);
  await pick(first, jar("Diary"));
  await expect.poll(() => savedBytes(first), { timeout: 20_000 }).toContain("000000001");
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const second = await start("");
  await waitForText(second, /Diary/);
  expect(await savedBytes(second)).toContain("000000001");
  await second.goto(`${site.url}?game=${libraryId({ vendor: "Tests", name: "Diary" })}`);
  await waitForText(second, /read only/);
  await openCard(second);
  await choose(second, "My diary.dat");
  const content = await downloaded(second, () => choose(second, "Download"));
  expect([...content.subarray(0, 8)]).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
});

test("a text message is shown as text, and the game hears what the player chooses", async () => {
  const page = await site.open();
  const asks = (count) => page.locator("#panel").getByText(`<b>UNLOCK</b> ${count}`).waitFor();
  await pick(page, jar("Texter"));
  await asks(1);
  expect(await page.textContent("#panel")).toMatch(/This phone sends nothing.*To \+4412345/s);
  await choose(page, 'Tell it "sent"');
  await asks(2);
  await page.click("#panel footer button:last-child");
  await asks(3);
  await choose(page, "Refuse all");
  await waitForText(page, /1 sent\W+2 refused\W+3 refused\W+4 refused/);
});
