import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { workspace } from "../support/cli.ts";
import { choose, downloaded, notice, pick, press, usePhone } from "../support/player.ts";
import { atStep, expectStored, fillStorage, openWalker, placeKept, WALKER, walkTo } from "../support/states.ts";

const site = usePhone();

async function quickSave(page) {
  await press(page, "s");
  await notice(page, 'Saved as "Quick save".').waitFor();
}

test("a quick load goes back, with the records, and says so, and is undone even if it was pressed twice", async () => {
  const page = await openWalker(site, 1);
  await press(page, "l");
  await notice(page, "There is no quick save yet.").waitFor();
  await press(page, "1");
  await quickSave(page);
  await walkTo(page, 3);
  await press(page, "1");
  await expectStored(page, "steps").toEqual({ kept: 3 });
  await page.clock.setFixedTime(Date.now());
  await press(page, "l");
  await notice(page, "Loaded. The game's saves went with it.").waitFor();
  await press(page, "l");
  await notice(page, /Loaded\.Undo/).waitFor();
  await atStep(page, 1);
  await expectStored(page, "steps").toEqual({ kept: 1 });
  await press(page, "o");
  await choose(page, "Save states", "Before load", "Load");
  await atStep(page, 3);
  await expectStored(page, "steps").toEqual({ kept: 3 });
});

test("a state from another visit asks before it replaces newer records, and keeps them", async () => {
  const page = await openWalker(site, 1);
  await quickSave(page);
  await walkTo(page, 4);
  await press(page, "1 Escape");
  await expectStored(page, "steps").toEqual({ kept: 4, exit: 4 });
  await waitForText(page, /Games/);
  await press(page, "Enter");
  await atStep(page, 4);
  await press(page, "l");
  await choose(page, "Cancel");
  await walkTo(page, 5);
  await press(page, "l");
  await choose(page, "Load with the state's");
  await atStep(page, 1);
  await expectStored(page, "steps").toEqual({});
  await press(page, "o");
  await choose(page, "Save states", "Saves before", "Restore");
  await waitForText(page, /steps 0;.*found 4,/s);
});

test("a load can keep the newer records, and the next load of that state does too", async () => {
  const page = await openWalker(site, 1);
  await quickSave(page);
  await walkTo(page, 2);
  await press(page, "1");
  await placeKept(page);
  await page.reload();
  await atStep(page, 2);
  await press(page, "l");
  await choose(page, "Load, and keep");
  await atStep(page, 1);
  await walkTo(page, 3);
  await press(page, "l");
  await atStep(page, 1);
  await press(page, "Escape");
  await expectStored(page, "steps").toEqual({ kept: 2, exit: 1 });
});

test("while a link is open, saving, loading and rewinding say why they are off", async () => {
  // No fixture opens a link, so the test speaks for the game's worker.
  const eavesdrop = () => {
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    const remember = function (hear) {
      set.call(this, (event) => {
        if (event.data[0] === "frame") window.sayAsWorker = (...data) => hear({ data });
        hear(event);
      });
    };
    Object.defineProperty(MessagePort.prototype, "onmessage", { set: remember });
  };
  const page = await openWalker(site, 1, { before: (page) => page.addInitScript(eavesdrop) });
  await quickSave(page);
  await walkTo(page, 2);
  await page.evaluate(() => sayAsWorker("link", { type: "open", id: 1, mode: "host", code: "" }));
  for (const [key, verb] of Object.entries({ s: "save", l: "load", z: "rewind" })) {
    await press(page, key);
    await notice(page, `Could not ${verb}: a connection to another phone is open`).waitFor();
  }
  await page.evaluate(() => sayAsWorker("link", { type: "close", id: 1 }));
  await press(page, "l");
  await atStep(page, 1);
});

test("a slot shows its picture, time and size, and goes to another browser as a file", async () => {
  const page = await openWalker(site, 2);
  await press(page, "o");
  await choose(page, "Save states", "Save in a new slot");
  const row = page.getByRole("button", { name: /^Slot 1/ });
  expect(await row.innerText()).toMatch(/\d:\d\d.*, \d+ KB/);
  await expect.poll(() => row.locator("img").evaluate((image) => image.naturalWidth)).toBe(176);
  const buffer = await downloaded(page, () => choose(page, "Slot 1", "Export"));
  await choose(page, "Delete");
  await page.getByRole("dialog", { name: "Delete" }).waitFor();
  await choose(page, "Delete");
  await page.getByText("A state is the whole game").waitFor();

  const file = { name: "walk.state", mimeType: "application/octet-stream", buffer };
  const other = await site.open();
  await pick(other, file);
  await notice(other, "walk.state is a state of Walker, whose file is not on this phone").waitFor();
  await pick(other, WALKER);
  await atStep(other, 0);
  await press(other, "Escape");
  await waitForText(other, /Games/);
  await press(other, "q");
  const [chooser] = await Promise.all([other.waitForEvent("filechooser"), choose(other, "Save states", "Import")]);
  await chooser.setFiles({ ...file, buffer: buffer.subarray(0, -20) });
  await notice(other, "walk.state is cut short").waitFor();
  await pick(other, file);
  await notice(other, "Imported walk.state as Slot 1 of Walker.").getByText("Load").click();
  await choose(other, "Load with");
  await atStep(other, 2);
});

test("a state from Chromium goes on in Node, and one from Node in Chromium", async () => {
  const page = await openWalker(site, 2);
  await press(page, "o");
  await choose(page, "Save states", "Save in a new slot");
  const here = workspace({
    "walker.jar": WALKER.buffer,
    "page.state": await downloaded(page, () => choose(page, "Slot 1", "Export")),
  });
  const flags = ["--keys", "fire fire fire", "--ms", "200", "--save-state", "node.state"];
  expect(here.candybar("run", "walker.jar", "--state", "page.state", ...flags)).toMatchObject({
    status: 0,
    stderr: "",
  });

  const other = await openWalker(site, 0);
  await pick(other, { name: "node.state", mimeType: "application/octet-stream", buffer: here.bytes("node.state") });
  await notice(other, "Imported node.state").getByText("Load").click();
  await atStep(other, 5);
  await walkTo(other, 6);
});

test("when storage is full, states give way to records, and the player is told", async () => {
  const page = await openWalker(site, 2);
  await quickSave(page);
  await fillStorage(page, () => !window.freed.some((key) => key.includes("quick")));
  await press(page, "1");
  await notice(page, /Storage is full, so .* of Walker (was|were) deleted/).waitFor();
  await expectStored(page, "steps").toEqual({ kept: 2 });
});
